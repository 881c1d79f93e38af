// A solver as the game sees it: moves come out, and responses go in. It joins a process to a
// dialect, and tells when the process waits for input.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "grade/options/settings.hpp"
#include "grade/os/child.hpp"
#include "grade/play/dialect.hpp"
#include "grade/play/move.hpp"
#include "grade/play/response.hpp"
#include "grade/play/result.hpp"
#include "grade/play/solver_clock.hpp"

namespace guess::grade {

enum class Until { ItMoves, ItMovesOrWaits };

class Solver {
 public:
  // Starts it. Throws as Child does.
  explicit Solver(const Settings& settings);

  // Gives its next move. If it has no more to say, that is its exit or a timeout.
  [[nodiscard]] Move listen(Until until);
  void respond(const Response& response);
  // Its next move is not worth more time than the game has taken so far.
  void hurry();

  // For a game that is over, and may be shown. It learns what it can of why the game ended so.
  void lookInto(const Move& lastMove);
  // Kills it, and gives what the report may show of it.
  [[nodiscard]] Remains stop();

 private:
  [[nodiscard]] Move hearMove(Until until);
  [[nodiscard]] std::optional<Move> readyMove();
  [[nodiscard]] bool pauses();
  [[nodiscard]] bool waitsForInput();
  void beginTurn(std::string_view reply, Duration timeToFinish);
  void hearPromptOut(Duration time);
  void type(std::string_view line);
  void endInput();
  void checkThatItWaited();
  bool hearLastWords();
  bool hearBefore(Duration deadline, Sign sign);
  bool passOverMoves();

  const Settings& settings_;
  std::unique_ptr<Dialect> dialect_;
  Child child_;
  SolverClock clock_;
  Duration movedAt_{};
  bool waitsUnseen_ = false;  // only its silence says that it waits
  bool hasOverslept_ = false;
  bool inputHasEnded_ = false;
  Remains remains_;
};

}  // namespace guess::grade
