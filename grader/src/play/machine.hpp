// All that a grading needs from the world outside it. The tests have students that are no
// processes, and a clock that takes no time.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <thread>

#include "options/settings.hpp"
#include "play/processes.hpp"
#include "play/program.hpp"

namespace guess::grade {

// The clock that time(0) reads lags by a few milliseconds.
inline void sleepIntoNextSecond() {
  using namespace std::chrono_literals;
  const auto now = std::chrono::system_clock::now();
  std::this_thread::sleep_for(std::chrono::floor<std::chrono::seconds>(now) + 1s + 20ms - now);
}

struct Machine {
  std::function<std::unique_ptr<Program>(const Settings&, std::atomic<bool>&)> start = startProcess;
  std::function<void()> awaitNextSecond = sleepIntoNextSecond;
  // Undoes what the games so far have written. A lone program runs among its user's own files.
  std::function<void()> restoreFolder = [] {};
};

}  // namespace guess::grade
