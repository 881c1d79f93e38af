// Plays games on several threads at once, with the results that one at a time would give.
#pragma once

#include <atomic>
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

// A game may stall or crash only because of the others: they leave it no processor, or overwrite
// its scratch file. So the first such game does not count, and the scheduler goes on from it, one
// game at a time. It gives up after three stalls that count.
class Scheduler {
 public:
  explicit Scheduler(const Settings& settings);

  // Hands each result to `take`, in the order of the games, until it gives up.
  // Throws StartFailure, or std::system_error if the system cannot run even one game.
  void play(std::span<const Game> games, const std::function<void(Result)>& take);
  // One game, whose result counts for nothing here.
  [[nodiscard]] Result playOne(const Game& game, const Settings& settings);

  [[nodiscard]] bool hasGivenUp() const;

 private:
  [[nodiscard]] std::optional<Result> resultOfFirst(std::span<const Game> games);
  void startAfresh(Count jobs);

  const Settings& settings_;
  Count jobs_;
  bool mayPlayAgain_;
  int stalls_ = 0;
  std::atomic<bool> waitsUnseen_ = false;
  std::deque<std::future<Result>> running_;  // in the order of the games
};

}  // namespace guess::grade
