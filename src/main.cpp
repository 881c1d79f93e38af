// Hands the arguments, the streams and a fresh seed to the game, and returns its exit status.
#include <cstdint>
#include <random>

#include "cli/program.hpp"
#include "common/arguments.hpp"
#include "console/standard_streams.hpp"

// The device is closed again at once, or it could take the place of a closed stdin.
static std::uint64_t entropy() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>{}(device);
}

int main(int argc, char** argv) {
  const guess::StandardStreams streams;
  const auto arguments = guess::argumentsAfterName(argc, argv);
  return static_cast<int>(guess::runProgram(arguments, streams.console(), entropy()));
}
