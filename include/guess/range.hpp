// Numbers, counts and ranges: the vocabulary of every rule.
#pragma once

#include <bit>
#include <cstdint>

#include "guess/checks.hpp"

namespace guess {

using Number = std::int64_t;
using Count = std::int64_t;

// With numbers within plus or minus this, nothing in the rules overflows.
inline constexpr Number numberLimit = 1'000'000'000'000'000'000;

// Both ends are included. A game needs a range that is not empty.
struct Range {
  Number low = 0;
  Number high = 0;

  [[nodiscard]] constexpr bool empty() const { return low > high; }
  [[nodiscard]] constexpr Count size() const {
    return empty() ? 0 : detail::add(detail::subtract(high, low), 1);
  }
  [[nodiscard]] constexpr bool contains(Number n) const { return low <= n && n <= high; }
  // Rounds down, also below zero.
  [[nodiscard]] constexpr Number midpoint() const {
    detail::requireDifferenceFits(high, low);
    return low + (high - low) / 2;
  }

  bool operator==(const Range&) const = default;
};

// The fewest guesses that are sure to find one of `count` numbers when every hint is true.
// Each guess halves what is left, so this is the number of binary digits in `count`.
[[nodiscard]] constexpr int guessesNeeded(Count count) {
  return 64 - std::countl_zero(static_cast<std::uint64_t>(count));
}

}  // namespace guess
