// The only code that starts a process.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "grade/os/descriptor.hpp"

namespace guess::grade {

// Starts a command with these as its standard streams, and gives its process ID. It leads a process
// group of its own, so that one signal reaches its children too.
// Throws StartFailure.
[[nodiscard]] pid_t launch(const std::vector<std::string>& command, const Descriptor& input,
                           const Descriptor& output, const Descriptor& errors);

}  // namespace guess::grade
