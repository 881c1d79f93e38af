// One game in progress: a solver's process, its dialect, the referee and the clock.
#pragma once

#include <memory>
#include <optional>

#include "grade/os/activity_watch.hpp"
#include "grade/os/process.hpp"
#include "grade/os/supervisor.hpp"
#include "grade/plan/game.hpp"
#include "grade/play/dialect.hpp"
#include "grade/play/move.hpp"
#include "grade/play/referee.hpp"
#include "grade/play/result.hpp"
#include "grade/settings.hpp"

namespace guess::grade {

class Match {
 public:
  // Starts the solver. Throws as Process does.
  Match(const Game& game, const Settings& settings, Supervisor& supervisor);

  // Answers what the solver has said since the last call, and looks at the clock.
  // `mayBeShown` is whether a failure of this game could be the one in the report.
  void advance(bool mayBeShown);

  [[nodiscard]] Process& solver() { return solver_; }
  // Nothing until the game is over.
  [[nodiscard]] const std::optional<Result>& result() const { return result_; }

 private:
  void listen();
  [[nodiscard]] bool isInPause() const;
  void awaitRestOfMove();
  void answer(const std::optional<Move>& move);
  void finish();

  const Settings& settings_;
  Supervisor& supervisor_;
  std::unique_ptr<Dialect> dialect_;
  Referee referee_;
  Process solver_;
  Duration deadline_;
  Duration lastHeard_{};
  std::optional<ActivityWatch> watch_;  // in the last quarter of the time
  std::optional<Result> result_;
};

}  // namespace guess::grade
