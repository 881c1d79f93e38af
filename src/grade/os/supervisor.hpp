// All that the grader changes about its own process: its signals, its limits and its stray
// children.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <exception>
#include <set>
#include <vector>

#include "grade/os/descriptor.hpp"
#include "grade/os/process.hpp"

namespace guess::grade {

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
  // Throws Interrupted.
  void wait(const std::vector<Process*>& solvers, std::chrono::milliseconds longest);

 private:
  Pipe signals_;  // a byte arrives for each signal, so that poll wakes for it
  std::set<pid_t> inheritedChildren_;
};

[[nodiscard]] bool stderrIsTerminal();

}  // namespace guess::grade
