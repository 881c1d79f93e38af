// The candidates: the numbers that can still be the secret.
#pragma once

#include <vector>

#include "guess/guess_game.hpp"
#include "guess/range.hpp"

namespace guess {

// The most lies, or false hints, that a round may allow.
inline constexpr int lieLimit = 5;

// Neighbouring candidates that need the same number of lies. A number needs a lie for each hint
// that would be false if it were the secret: after "higher than 50", 1 to 49 need one.
struct Run {
  Range numbers;
  int lies = 0;

  bool operator==(const Run&) const = default;
};

// Real hints leave only a few runs, so this stays small however large the range is.
struct Candidates {
  std::vector<Run> runs;  // ascending, and none of them empty
  int liesAllowed = 0;

  [[nodiscard]] bool empty() const { return runs.empty(); }
  [[nodiscard]] Count count() const;
  [[nodiscard]] bool contains(Number n) const;

  // From the lowest candidate to the highest. Throws if there is none.
  [[nodiscard]] Range span() const;

  // The candidate with `rank` others below it, so the lowest has rank 0. A rank that is too large
  // throws. A negative one is not checked, and gives a number that is no candidate.
  [[nodiscard]] Number withRank(Count rank) const;

  // What is left after a wrong guess and its hint. The guess itself is gone. Each number on the
  // wrong side of the hint needs one more lie, and is gone too if that is more than are allowed.
  [[nodiscard]] Candidates after(Number guess, Hint hint) const;
};

}  // namespace guess
