// Random draws that a seed repeats with every compiler and standard library.
#pragma once

#include <random>

#include "guess/range.hpp"

namespace guess {

class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  // Uniform. The standard fixes the engine's output but not uniform_int_distribution's.
  Number pick(Range range) {
    const auto size = static_cast<std::uint64_t>(range.size());
    detail::require(size > 0, "cannot draw from an empty range");
    // Dropping the first 2^64 mod size values leaves every remainder equally likely.
    std::uint64_t draw = engine_();
    while (draw < (UINT64_MAX - size + 1) % size) {
      draw = engine_();
    }
    return range.low + static_cast<Number>(draw % size);
  }

  // True `wins` times in `outOf`.
  bool chance(Count wins, Count outOf) { return pick({1, outOf}) <= wins; }

 private:
  std::mt19937_64 engine_;
};

}  // namespace guess
