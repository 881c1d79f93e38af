#include "guess/tally.hpp"

namespace guess {

void Tally::addWin(Count guesses, double cost) {
  ++rounds_;
  ++wins_;
  guesses_ += static_cast<double>(guesses);
  cost_ += cost;
  ++winsByLength_[guesses];
}

std::vector<Bucket> Tally::histogram(Count mostBuckets) const {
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

}  // namespace guess
