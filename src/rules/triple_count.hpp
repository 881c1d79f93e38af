// A rule for one lie that a person can follow: count each number that needs no lie three times, and
// guess the middle of that count.
#pragma once

#include "guess/candidates.hpp"
#include "guess/range.hpp"

namespace guess {

// How often each number of the run is counted.
[[nodiscard]] Count timesCounted(const Run& run);

[[nodiscard]] Count tripleCount(const Candidates& candidates);

// The middle of counting from 1 to `count`: one place if that is odd, and two if it is even.
[[nodiscard]] Range middleOf(Count count);

// The number at which the count reaches `place`, starting with 1 at the lowest candidate.
[[nodiscard]] Number numberAt(Count place, const Candidates& candidates);

}  // namespace guess
