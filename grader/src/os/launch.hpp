// The only code that starts a process.
#pragma once

#include <sys/types.h>

#include <stdexcept>
#include <string>
#include <vector>

#include "os/descriptor.hpp"

namespace guess::grade {

// The command cannot be started, and the message says why.
struct StartFailure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// By these, a shell, env or setpriv says that it could not start the real program.
[[nodiscard]] constexpr bool isStatusOfFailedStart(int status) {
  return status == 126 || status == 127;
}

struct Command {
  std::vector<std::string> words;
  std::string folder = {};  // in which it runs; if empty, ours
};

// Each starts a command and gives its process ID. The process leads a group of its own, so that one
// signal reaches its children too. They throw StartFailure, or std::system_error if it is the
// system that has no room for another process. Only one thread at a time may call them.

[[nodiscard]] pid_t launchOnPipes(const Command& command, const Descriptor& input,
                                  const Descriptor& output, const Descriptor& errors);

// The terminal is all three of its standard streams. C shows an unfinished line only if input is a
// terminal too, and there Python writes the prompt of input() to standard error.
[[nodiscard]] pid_t launchOnTerminal(const Command& command, const std::string& terminalPath);

}  // namespace guess::grade
