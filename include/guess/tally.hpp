// Totals over several rounds. Only rounds that were won have a length to compare.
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
  void addWin(Count guesses, double cost) {
    ++rounds_;
    ++wins_;
    guesses_ += static_cast<double>(guesses);
    cost_ += cost;
    ++winsByLength_[guesses];
  }
  void addLoss() { ++rounds_; }

  [[nodiscard]] Count rounds() const { return rounds_; }
  [[nodiscard]] Count wins() const { return wins_; }

  // These three need at least one win.
  [[nodiscard]] double meanGuesses() const { return guesses_ / static_cast<double>(wins_); }
  [[nodiscard]] double meanCost() const { return cost_ / static_cast<double>(wins_); }
  // Buckets of equal width from the shortest win to the longest.
  [[nodiscard]] std::vector<Bucket> histogram(Count mostBuckets) const {
    detail::require(wins_ > 0, "a histogram needs at least one win");
    detail::require(mostBuckets > 0, "a histogram needs at least one bucket");
    const Range lengths{winsByLength_.begin()->first, winsByLength_.rbegin()->first};
    const Count width = (lengths.size() - 1) / mostBuckets + 1;
    detail::require(lengths.size() / width <= 100'000'000, "too many buckets to hold in memory");
    std::vector<Bucket> buckets;
    for (const auto& [length, wins] : winsByLength_) {
      while (buckets.empty() || buckets.back().guesses.high < length) {
        const Count first = lengths.low + width * std::ssize(buckets);
        buckets.push_back({.guesses = {first, detail::add(first, width - 1)}});
      }
      buckets.back().rounds += wins;
    }
    return buckets;
  }

 private:
  Count rounds_ = 0;
  Count wins_ = 0;
  double guesses_ = 0;
  double cost_ = 0;
  std::map<Count, Count> winsByLength_;
};

}  // namespace guess
