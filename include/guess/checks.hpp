// The checks with which the rules refuse a call. They throw in every kind of build.
#pragma once

#include <cstdint>
#include <stdexcept>

namespace guess::detail {

constexpr void require(bool holds, const char* cause) {
  if (!holds) {
    throw std::invalid_argument(cause);
  }
}

inline constexpr const char* overflow = "a number overflows: keep within guess::numberLimit";

constexpr void requireSumFits(std::int64_t a, std::int64_t b) {
  require(b < 0 ? a >= INT64_MIN - b : a <= INT64_MAX - b, overflow);
}

constexpr void requireDifferenceFits(std::int64_t a, std::int64_t b) {
  require(b < 0 ? a <= INT64_MAX + b : a >= INT64_MIN + b, overflow);
}

// a + b and a - b, which throw where the result would not fit.
[[nodiscard]] constexpr std::int64_t add(std::int64_t a, std::int64_t b) {
  requireSumFits(a, b);
  return a + b;
}

[[nodiscard]] constexpr std::int64_t subtract(std::int64_t a, std::int64_t b) {
  requireDifferenceFits(a, b);
  return a - b;
}

}  // namespace guess::detail
