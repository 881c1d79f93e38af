// The numbers that can still be the secret, kept as a few runs however large the range is.
#pragma once

#include <algorithm>
#include <vector>

#include "guess/guess_game.hpp"

namespace guess {

// The most false hints that a round may allow.
inline constexpr int lieLimit = 5;

// Neighbouring numbers, any of which would make the same `lies` hints false.
struct Run {
  Range numbers;
  int lies = 0;

  bool operator==(const Run&) const = default;
};

struct Candidates {
  std::vector<Run> runs;  // ascending, and none of them empty
  int liesAllowed = 0;

  [[nodiscard]] bool empty() const { return runs.empty(); }

  [[nodiscard]] Count count() const {
    Count total = 0;
    for (const Run& run : runs) {
      total = detail::add(total, run.numbers.size());
    }
    return total;
  }

  [[nodiscard]] bool contains(Number n) const {
    return std::any_of(runs.begin(), runs.end(), [n](Run run) { return run.numbers.contains(n); });
  }

  // From the lowest candidate to the highest.
  [[nodiscard]] Range span() const {
    detail::require(!empty(), "no candidate is left");
    return {runs.front().numbers.low, runs.back().numbers.high};
  }

  // The candidate with `rank` others below it.
  [[nodiscard]] Number withRank(Count rank) const {
    for (const Run& run : runs) {
      if (rank < run.numbers.size()) {
        return detail::add(run.numbers.low, rank);
      }
      rank -= run.numbers.size();
    }
    throw std::out_of_range("no candidate has that rank");
  }

  // What a wrong guess leaves: not itself, and one lie more for each number that defies the hint.
  [[nodiscard]] Candidates after(Number guess, Hint hint) const {
    Candidates next{.runs = {}, .liesAllowed = liesAllowed};
    for (const auto& [numbers, lies] : runs) {
      const Range below{numbers.low, std::min(numbers.high, detail::subtract(guess, 1))};
      const Range above{std::max(numbers.low, detail::add(guess, 1)), numbers.high};
      for (const auto& [part, defies] : {std::pair{below, Hint::Higher}, {above, Hint::Lower}}) {
        if (!part.empty() && (hint != defies || lies < liesAllowed)) {
          next.runs.push_back({part, hint == defies ? lies + 1 : lies});
        }
      }
    }
    return next;
  }
};

}  // namespace guess
