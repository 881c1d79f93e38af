#include "guess/tally.hpp"

#include <iterator>
#include <vector>

#include "guess/checks.hpp"
#include "guess/range.hpp"

namespace guess {

void Tally::addWin(Count guesses, double cost) {
  ++rounds_;
  ++wins_;
  guesses_ += static_cast<double>(guesses);
  cost_ += cost;
  ++winsByLength_[guesses];
}

double Tally::meanOf(double total) const {
  detail::require(wins_ > 0, "a mean needs at least one win");
  return total / static_cast<double>(wins_);
}

std::vector<Bucket> Tally::histogram(Count mostBuckets) const {
  detail::require(wins_ > 0, "a histogram needs at least one win");
  detail::require(mostBuckets > 0, "a histogram needs at least one bucket");
  const Count shortest = winsByLength_.begin()->first;
  const Count longest = winsByLength_.rbegin()->first;
  const Count lengths = Range{shortest, longest}.size();
  const Count width = (lengths - 1) / mostBuckets + 1;  // rounded up
  detail::require(lengths / width <= 100'000'000, "too many buckets to hold in memory");

  std::vector<Bucket> buckets;
  for (const auto& [length, wins] : winsByLength_) {
    // The lengths ascend, so each belongs in the last bucket or in one still to be added.
    while (buckets.empty() || buckets.back().guesses.high < length) {
      const Count first = shortest + width * std::ssize(buckets);
      buckets.push_back({.guesses = {first, detail::add(first, width - 1)}});
    }
    buckets.back().rounds += wins;
  }
  return buckets;
}

}  // namespace guess
