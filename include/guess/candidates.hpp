// The numbers that can still be the secret, kept as a few runs however large the range is.
#pragma once

#include <vector>

#include "guess/range.hpp"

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
  [[nodiscard]] Count count() const;
  [[nodiscard]] bool contains(Number number) const;
  // From the lowest candidate to the highest. There must be one.
  [[nodiscard]] Range span() const;
  // The candidate with `rank` others below it, where 0 <= rank < count().
  [[nodiscard]] Number withRank(Count rank) const;
};

}  // namespace guess
