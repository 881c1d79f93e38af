#include "guess/candidates.hpp"

#include <algorithm>
#include <stdexcept>

#include "guess/checks.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"

namespace guess {
namespace {

// Adds a run, unless it is empty or the latest hint rules it out.
void addIfPossible(Candidates& candidates, Run run, bool needsAnotherLie) {
  if (run.numbers.empty()) {
    return;
  }
  if (!needsAnotherLie) {
    candidates.runs.push_back(run);
  } else if (run.lies < candidates.liesAllowed) {
    candidates.runs.push_back({run.numbers, run.lies + 1});
  }
}

}  // namespace

Count Candidates::count() const {
  Count total = 0;
  for (const Run& run : runs) {
    total = detail::add(total, run.numbers.size());
  }
  return total;
}

bool Candidates::contains(Number n) const {
  return std::any_of(runs.begin(), runs.end(), [n](Run run) { return run.numbers.contains(n); });
}

Range Candidates::span() const {
  detail::require(!empty(), "no candidate is left");
  return {runs.front().numbers.low, runs.back().numbers.high};
}

Number Candidates::withRank(Count rank) const {
  detail::require(rank >= 0, "no candidate has a negative rank");
  for (const Run& run : runs) {
    if (rank < run.numbers.size()) {
      return detail::add(run.numbers.low, rank);
    }
    rank -= run.numbers.size();
  }
  throw std::out_of_range("no candidate has that rank");
}

Candidates Candidates::after(Number guess, Hint hint) const {
  Candidates left{.runs = {}, .liesAllowed = liesAllowed};
  for (const auto& [numbers, lies] : runs) {
    const Range below{numbers.low, std::min(numbers.high, detail::subtract(guess, 1))};
    const Range above{std::max(numbers.low, detail::add(guess, 1)), numbers.high};
    addIfPossible(left, {below, lies}, hint == Hint::Higher);
    addIfPossible(left, {above, lies}, hint == Hint::Lower);
  }
  return left;
}

}  // namespace guess
