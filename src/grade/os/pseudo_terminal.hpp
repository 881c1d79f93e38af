// A pseudo-terminal: to the program on it, it is a person's keyboard and screen.
#pragma once

#include <string>

#include "grade/os/descriptor.hpp"

namespace guess::grade {

struct PseudoTerminal {
  Descriptor personSide;  // what is written here is typed, and what the program prints is read here
  Descriptor programSide;  // for hasWaitingReader
  std::string path;        // by which the program opens its side
};

// A terminal has no end, but each Ctrl-D makes one read report the end of input.
inline constexpr char endOfInputKey = '\x04';

// It does not echo, so all that is read from it comes from the program. Throws std::system_error.
[[nodiscard]] PseudoTerminal makePseudoTerminal();

// Whether a program is in the middle of a read from this terminal. Only Linux tells, and not of a
// program that waits in poll or select.
[[nodiscard]] bool hasWaitingReader(const Descriptor& programSide);

}  // namespace guess::grade
