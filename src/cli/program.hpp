// The whole program as one function, so that tests can run it without a process.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "cli/exit_status.hpp"
#include "console/console.hpp"
#include "console/terminal.hpp"

namespace guess {

// `entropy` is the seed, unless the arguments give one.
[[nodiscard]] ExitStatus runProgram(std::span<const std::string_view> arguments, Streams streams,
                                    Terminal terminal, std::uint64_t entropy);

}  // namespace guess
