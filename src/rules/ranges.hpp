// Several ranges taken together, such as the best guesses.
#pragma once

#include <algorithm>
#include <span>

#include "guess/range.hpp"

namespace guess {

[[nodiscard]] inline bool anyContains(std::span<const Range> ranges, Number n) {
  return std::any_of(ranges.begin(), ranges.end(), [n](Range range) { return range.contains(n); });
}

}  // namespace guess
