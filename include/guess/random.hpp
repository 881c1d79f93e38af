// Random draws that a seed repeats with every compiler and standard library.
#pragma once

#include <cstdint>
#include <random>

#include "guess/range.hpp"

namespace guess {

class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  // Uniform over a range that is not empty.
  Number pick(Range range);

  // True `wins` times in `outOf`.
  bool chance(Count wins, Count outOf) { return pick({1, outOf}) <= wins; }

 private:
  std::mt19937_64 engine_;
};

}  // namespace guess
