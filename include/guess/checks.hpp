// How the rules refuse a call that has no answer: with a std::logic_error, in every kind of build.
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

[[nodiscard]] constexpr std::int64_t add(std::int64_t a, std::int64_t b) {
  require(b < 0 ? a >= INT64_MIN - b : a <= INT64_MAX - b, overflow);
  return a + b;
}

[[nodiscard]] constexpr std::int64_t subtract(std::int64_t a, std::int64_t b) {
  require(b < 0 ? a <= INT64_MAX + b : a >= INT64_MIN + b, overflow);
  return a - b;
}

}  // namespace guess::detail
