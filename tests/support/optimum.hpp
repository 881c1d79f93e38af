// Known results of perfect play.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "guess/range.hpp"

namespace guess::testing {

// For 1 to 5 lies, the largest ranges that perfect play settles in 1, 2, 3... guesses.
// A separate program found them.
inline const std::array<std::vector<Count>, 5> largestSettled{{
    {1, 2, 3, 5, 9, 15, 25, 43, 75, 133, 235, 423, 767},
    {1, 2, 3, 4, 5, 7, 11, 17, 25, 38, 61, 99, 160},
    {1, 2, 3, 4, 5, 6, 7, 9, 13, 19, 27, 38, 56, 84},
    {1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 15, 21, 29},
    {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 17},
}};

// Right for any size up to one past the table's last.
inline int optimum(Count size, int lies) {
  const std::vector<Count>& largest = largestSettled.at(static_cast<std::size_t>(lies - 1));
  return 1 +
         static_cast<int>(std::lower_bound(largest.begin(), largest.end(), size) - largest.begin());
}

}  // namespace guess::testing
