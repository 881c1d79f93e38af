// The whole program as one function, so that tests can run it without a process.
#pragma once

#include <cstdint>

#include "common/arguments.hpp"
#include "console/console.hpp"

namespace guess {

// Other programs depend on these numbers.
enum class ExitStatus {
  Finished = 0,
  InvalidInput = 1,
  BadCommandLine = 2,
  Cheating = 3,
  NotFound = 4,
  OutputFailed = 5,
};

// `entropy` is the seed, unless the arguments give one.
[[nodiscard]] ExitStatus runProgram(Arguments arguments, Console console, std::uint64_t entropy);

}  // namespace guess
