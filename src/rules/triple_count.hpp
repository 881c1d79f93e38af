// A rule for one lie that a person can follow: count each number that needs no lie three times, and
// guess at half the count, rounded up.
#pragma once

#include <cstddef>

#include "guess/candidates.hpp"
#include "guess/range.hpp"

namespace guess {

// How often each number of the run is counted.
[[nodiscard]] Count timesCounted(const Run& run);

[[nodiscard]] Count tripleCount(const Candidates& candidates);

// Where the rule leads, counting from the lowest candidate.
struct Halfway {
  Count half = 0;       // half the count, rounded up
  std::size_t run = 0;  // the one in which the counting ends
  Count stepsBeforeRun = 0;
  Number guess = 0;
};

// Throws if there is no candidate.
[[nodiscard]] Halfway halfwayThrough(const Candidates& candidates);

}  // namespace guess
