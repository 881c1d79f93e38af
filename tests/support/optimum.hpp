// Known results of perfect play.
#pragma once

#include <algorithm>
#include <array>

#include "guess/range.hpp"

namespace guess::testing {

// The largest ranges that perfect play settles in 1, 2, 3... guesses despite one lie.
inline constexpr std::array<Count, 13> largestWithOneLie{1,  2,  3,   5,   9,   15, 25,
                                                         43, 75, 133, 235, 423, 767};

inline int optimumWithOneLie(Count size) {
  return 1 + static_cast<int>(std::count_if(largestWithOneLie.begin(), largestWithOneLie.end(),
                                            [size](Count largest) { return largest < size; }));
}

}  // namespace guess::testing
