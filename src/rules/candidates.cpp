#include "guess/candidates.hpp"

#include <algorithm>

namespace guess {

Count Candidates::count() const {
  Count total = 0;
  for (const Run& run : runs) {
    total += run.numbers.size();
  }
  return total;
}

bool Candidates::contains(Number number) const {
  return std::any_of(runs.begin(), runs.end(),
                     [number](const Run& run) { return run.numbers.contains(number); });
}

Number Candidates::withRank(Count rank) const {
  auto run = runs.begin();
  for (; rank >= run->numbers.size(); ++run) {
    rank -= run->numbers.size();
  }
  return run->numbers.low + rank;
}

}  // namespace guess
