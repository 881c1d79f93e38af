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
  const Range lengths{winsByLength_.begin()->first, winsByLength_.rbegin()->first};
  const Count width = (lengths.size() + mostBuckets - 1) / mostBuckets;
  std::vector<Bucket> buckets{{.guesses = {lengths.low, lengths.low + width - 1}}};
  for (const auto& [length, wins] : winsByLength_) {
    while (!buckets.back().guesses.contains(length)) {
      const Count last = buckets.back().guesses.high;
      buckets.push_back({.guesses = {last + 1, last + width}});
    }
    buckets.back().rounds += wins;
  }
  return buckets;
}

}  // namespace guess
