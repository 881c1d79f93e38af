#include "guess/random.hpp"

#include <limits>

namespace guess {

// The standard fixes the engine's output but not uniform_int_distribution's, hence our own draw.
Number Random::pick(Range range) {
  const auto size = static_cast<std::uint64_t>(range.size());
  detail::require(size > 0, "cannot draw from an empty range");
  // Dropping the first 2^64 mod size values leaves every remainder equally likely.
  const std::uint64_t surplus = (std::numeric_limits<std::uint64_t>::max() - size + 1) % size;
  std::uint64_t draw = engine_();
  while (draw < surplus) {
    draw = engine_();
  }
  return range.low + static_cast<Number>(draw % size);
}

}  // namespace guess
