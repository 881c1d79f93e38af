// A pseudo-terminal: to the program on it, it is a person's keyboard and screen.
#pragma once

#include <string>

#include "grade/os/descriptor.hpp"

namespace guess::grade {

struct PseudoTerminal {
  Descriptor personSide;  // what is written here is typed, and what the program prints is read here
  Descriptor programSide;     // for the two questions below
  std::string path;           // by which the program opens its side
  bool showsReaders = false;  // whether hasWaitingReader means anything on it
};

// The terminal turns it into a newline, unless the program has set raw mode.
inline constexpr char enterKey = '\r';
// A terminal has no end, but each Ctrl-D makes one read report the end of input.
inline constexpr char endOfInputKey = '\x04';

// It does not echo, so all that is read from it comes from the program. Only one thread at a time
// may call this. Throws std::system_error.
[[nodiscard]] PseudoTerminal makePseudoTerminal();

[[nodiscard]] bool hasUnreadInput(const Descriptor& programSide);

// Whether a program is in the middle of a read, with nothing to read. Only Linux tells, and not of
// a program that waits in poll or select.
[[nodiscard]] bool hasWaitingReader(const Descriptor& programSide);

}  // namespace guess::grade
