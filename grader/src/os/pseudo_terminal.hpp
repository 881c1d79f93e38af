// A pseudo-terminal: to the program on it, it is a person's keyboard and screen.
#pragma once

#include <string>
#include <string_view>

#include "os/descriptor.hpp"

namespace guess::grade {

struct PseudoTerminal {
  Descriptor personSide;  // what is written here is typed, and what the program prints is read here
  Descriptor programSide;  // for the two questions below
  std::string path;        // by which the program opens its side
};

// The terminal turns it into a newline, unless the program has set raw mode.
inline constexpr std::string_view enterKey = "\r";
// A terminal has no end, but each Ctrl-D makes one read report the end of input.
inline constexpr std::string_view endOfInputKey = "\x04";

// It does not echo, so all that is read from it comes from the program. Only one thread at a time
// may call this. Throws std::system_error.
[[nodiscard]] PseudoTerminal makePseudoTerminal();

// Whether a program is in the middle of a read. Only Linux tells.
[[nodiscard]] bool hasReader(const Descriptor& programSide);

// Whether the program gets each key at once, and not a whole line after Enter.
[[nodiscard]] bool isInRawMode(const Descriptor& programSide);

}  // namespace guess::grade
