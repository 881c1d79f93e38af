// What Linux tells about every process, in /proc.
#pragma once

#include <sys/types.h>

#include <vector>

namespace guess::grade {

struct ProcessFacts {
  pid_t id = 0;
  pid_t parent = 0;
};

// Empty on a system that does not tell.
[[nodiscard]] std::vector<ProcessFacts> listProcesses();

}  // namespace guess::grade
