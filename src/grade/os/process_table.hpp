// What Linux tells about every process, in /proc.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <vector>

namespace guess::grade {

struct ProcessFacts {
  pid_t id = 0;
  pid_t parent = 0;
  pid_t group = 0;
  bool isRunnable = false;                    // it has a processor, or is in line for one
  std::chrono::milliseconds processorTime{};  // with that of its children who have ended
};

// Empty on a system that does not tell.
[[nodiscard]] std::vector<ProcessFacts> listProcesses();

}  // namespace guess::grade
