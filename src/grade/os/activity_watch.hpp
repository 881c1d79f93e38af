// Tells a busy solver from a waiting one, by the processor time that it uses.
#pragma once

#include <sys/types.h>

#include <chrono>

#include "grade/play/ending.hpp"

namespace guess::grade {

// Watches a process group from the moment that it is made.
class ActivityWatch {
 public:
  explicit ActivityWatch(pid_t group) : group_(group), start_(read()) {}

  // What it has done since. Unknown after too short a time, or if the system does not tell.
  [[nodiscard]] Activity activity() const;

 private:
  struct Reading {
    std::chrono::steady_clock::time_point time;
    bool isKnown = false;
    bool isRunnable = false;
    std::chrono::milliseconds processorTime{};
  };

  [[nodiscard]] Reading read() const;

  pid_t group_;
  Reading start_;
};

}  // namespace guess::grade
