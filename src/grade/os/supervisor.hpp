// All that the grader changes about its own process: its signals, limits and stray children.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <exception>
#include <set>
#include <vector>

#include "grade/os/descriptor.hpp"
#include "grade/os/process.hpp"

namespace guess::grade {

using Duration = std::chrono::steady_clock::duration;

// A signal has asked the grader to end. Catch this once the Supervisor is destroyed.
struct Interrupted : std::exception {
  // Ends the program as that signal would have.
  static void obey();
};

// Make one, in main. It must outlive every Process.
class Supervisor {
 public:
  Supervisor();
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  // Kills whatever the solvers have left running.
  ~Supervisor();

  // Waits until one of these running solvers has something new, but for at most `longest`.
  // On Ctrl-Z they are suspended with the grader. Throws Interrupted.
  void wait(const std::vector<Process*>& solvers, std::chrono::milliseconds longest);

  // The clock of the games. It is real time, but stands still while the grader is suspended.
  // Read it often: the whole gap between two readings is left out if a suspension fell in it.
  [[nodiscard]] Duration now();

 private:
  std::chrono::steady_clock::time_point lastReading_ = std::chrono::steady_clock::now();
  Duration timeRunning_{};
  Pipe signals_;  // a byte arrives for each signal, so that poll wakes for it
  std::set<pid_t> inheritedChildren_;
};

[[nodiscard]] bool stderrIsTerminal();

}  // namespace guess::grade
