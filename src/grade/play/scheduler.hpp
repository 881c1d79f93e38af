// Plays games on several threads at once, with the results that one at a time would give.
#pragma once

#include <deque>
#include <functional>
#include <future>
#include <optional>
#include <span>

#include "grade/options/game.hpp"
#include "grade/options/settings.hpp"
#include "grade/play/result.hpp"
#include "guess/range.hpp"

namespace guess::grade {

// A game may time out only because the others left it no processor. So the first timeout does not
// count: the scheduler drops to one game at a time, and goes on from that game. Every later timeout
// counts, and after three it gives up. If the system cannot run so many games, it runs fewer.
class Scheduler {
 public:
  explicit Scheduler(const Settings& settings);

  // Hands each result to `take`, in the order of the games, until it gives up.
  // Throws StartFailure, or std::system_error if the system cannot run even one game.
  void play(std::span<const Game> games, const std::function<void(const Result&)>& take);

  [[nodiscard]] bool hasGivenUp() const;
  // Whether any result that `take` has finished with was a failure.
  [[nodiscard]] bool hasFailure() const { return hasFailure_; }

 private:
  [[nodiscard]] std::optional<Result> resultOfFirst(std::span<const Game> games);
  [[nodiscard]] std::future<Result> start(const Game& game) const;
  void startAfresh(Count jobs);

  const Settings& settings_;
  Count jobs_;
  bool forgivesTimeout_;
  int timeouts_ = 0;
  bool hasFailure_ = false;
  std::deque<std::future<Result>> running_;  // in the order of the games
};

}  // namespace guess::grade
