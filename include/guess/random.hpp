// Random draws that a seed repeats with every compiler and standard library.
#pragma once

#include <cstdint>
#include <random>
#include <stdexcept>

#include "guess/range.hpp"

namespace guess {

class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  // Any number of the range, each as likely as the next. std::uniform_int_distribution would not
  // do, because its results differ between standard libraries.
  Number pick(Range range) {
    const auto size = static_cast<std::uint64_t>(range.size());
    // Not detail::require: the static analyser would miss that, and report a division by zero.
    if (size == 0) {
      throw std::invalid_argument("cannot draw from an empty range");
    }
    // Dropping the first 2^64 mod size values leaves every remainder equally likely.
    const std::uint64_t dropped = (UINT64_MAX - size + 1) % size;
    std::uint64_t draw = engine_();
    while (draw < dropped) {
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
