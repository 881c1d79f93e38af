// When the rules search for perfect play.
#pragma once

#include "guess/candidates.hpp"
#include "guess/exact_search.hpp"

namespace guess {

// Without lies, a formula gives the same answers at any size. Out of reach, an estimate must do.
[[nodiscard]] inline bool callsForSearch(const Candidates& candidates) {
  return candidates.liesAllowed > 0 && withinReach(candidates);
}

}  // namespace guess
