// Totals over several rounds. A round's length is its number of guesses, and only wins have one.
#pragma once

#include <map>
#include <vector>

#include "guess/range.hpp"

namespace guess {

// One bar of a histogram: the rounds won in so many guesses.
struct Bucket {
  Range guesses;
  Count rounds = 0;

  bool operator==(const Bucket&) const = default;
};

class Tally {
 public:
  // `cost` is what the choices of that round added to perfect play, as in Review::cost.
  void addWin(Count guesses, double cost);
  void addLoss() { ++rounds_; }

  [[nodiscard]] Count rounds() const { return rounds_; }
  [[nodiscard]] Count wins() const { return wins_; }

  // Over the rounds that were won. Each throws without a win.
  [[nodiscard]] double meanGuesses() const { return meanOf(guesses_); }
  [[nodiscard]] double meanCost() const { return meanOf(cost_); }

  // Buckets of equal width from the shortest win to the longest. Throws without a win.
  [[nodiscard]] std::vector<Bucket> histogram(Count mostBuckets) const;

 private:
  [[nodiscard]] double meanOf(double total) const;

  Count rounds_ = 0;
  Count wins_ = 0;
  double guesses_ = 0;
  double cost_ = 0;
  std::map<Count, Count> winsByLength_;
};

}  // namespace guess
