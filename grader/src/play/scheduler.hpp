// Plays games on several threads at once, with the results that one at a time would give.
#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <future>
#include <optional>
#include <span>
#include <vector>

#include "guess/range.hpp"
#include "options/game.hpp"
#include "options/settings.hpp"
#include "play/games.hpp"
#include "play/machine.hpp"
#include "play/result.hpp"

namespace guess::grade {

// A game may fail only because of the others: they leave it no processor, or spoil its file of
// scores. So the first game to fail in each way is played again alone, in a restored folder. If it
// then goes otherwise, so are all the rest.
//
// Stalls take long. After three that follow the right guess, it plays the other games only up to
// that guess. After three that come before it, it gives up.
class Scheduler {
 public:
  Scheduler(const Settings& settings, const Machine& machine, Count games);

  // Hands each result to `take`, in the order of the games, until it gives up.
  // Throws StartFailure, or std::system_error if the system cannot run even one game.
  void play(std::span<const Game> games, const std::function<void(Result)>& take);

  [[nodiscard]] bool hasGivenUp() const;

 private:
  [[nodiscard]] Count jobs() const;
  [[nodiscard]] std::optional<Result> resultOfFirst(std::span<const Game> games);
  [[nodiscard]] Result playOne(const Game& game, Until until);
  [[nodiscard]] bool mayBeFaultOfOthers(const Result& result) const;
  [[nodiscard]] Result playAgainAlone(const Result& first);
  void countStall(const Result& result);
  void startAfresh(Count mostJobs);

  const Settings& settings_;
  const Machine& machine_;
  Count mostJobs_;
  bool mayPlayAgain_;
  std::vector<Result> provenFailures_;  // these went the same way alone
  int stallsInSearch_ = 0;
  int stallsAtEnd_ = 0;
  Until until_ = Until::End;
  std::atomic<bool> waitsUnseen_ = false;
  std::atomic<double> copiesPerCore_ = 1;    // the most so far, since a crowd only lowers it
  std::deque<std::future<Result>> running_;  // in the order of the games
};

}  // namespace guess::grade
