// Plays games several at once, with the results that one at a time would give.
#pragma once

#include <functional>
#include <list>
#include <vector>

#include "grade/os/process.hpp"
#include "grade/os/supervisor.hpp"
#include "grade/plan/game.hpp"
#include "grade/play/match.hpp"
#include "grade/play/result.hpp"
#include "grade/settings.hpp"
#include "guess/range.hpp"

namespace guess::grade {

// A game may time out only because the others left it no processor. So the first timeout does not
// count: the scheduler drops to one game at a time, and goes on from that game. Every later timeout
// counts, and after three it gives up.
class Scheduler {
 public:
  Scheduler(const Settings& settings, Supervisor& supervisor);

  // Hands each result to `take`, in the order of the games, until it gives up.
  // Throws Interrupted, or as Process does.
  void play(const std::vector<Game>& games, const std::function<void(const Result&)>& take);

  [[nodiscard]] bool hasGivenUp() const;
  // Whether any result that `take` has finished with was a failure.
  [[nodiscard]] bool hasFailure() const { return hasFailure_; }

 private:
  void note(const Result& result);
  [[nodiscard]] std::vector<Process*> runningSolvers();
  void advanceMatches();

  const Settings& settings_;
  Supervisor& supervisor_;
  Count jobs_;
  bool forgivesTimeout_;
  int timeouts_ = 0;
  bool hasFailure_ = false;
  std::list<Match> matches_;  // started but not yet handed over, in order
};

}  // namespace guess::grade
