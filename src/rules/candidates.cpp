#include "guess/candidates.hpp"

#include <algorithm>

namespace guess {

Count Candidates::count() const {
  Count total = 0;
  for (const Run& run : runs) {
    total = detail::add(total, run.numbers.size());
  }
  return total;
}

bool Candidates::contains(Number number) const {
  return std::any_of(runs.begin(), runs.end(),
                     [number](const Run& run) { return run.numbers.contains(number); });
}

Range Candidates::span() const {
  detail::require(!empty(), "no candidate is left");
  return {runs.front().numbers.low, runs.back().numbers.high};
}

Number Candidates::withRank(Count rank) const {
  for (const Run& run : runs) {
    if (rank < run.numbers.size()) {
      return detail::add(run.numbers.low, rank);
    }
    rank -= run.numbers.size();
  }
  throw std::out_of_range("no candidate has that rank");
}

}  // namespace guess
