// A seed from the system, so that each run is a new game.
#pragma once

#include <cstdint>
#include <random>

namespace guess {

// The device is closed again at once, or it could take the place of a closed stdin.
[[nodiscard]] inline std::uint64_t entropy() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>{}(device);
}

}  // namespace guess
