// A running solver, together with all the processes that it starts.
#pragma once

#include <poll.h>
#include <sys/types.h>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "grade/os/descriptor.hpp"
#include "grade/play/ending.hpp"

namespace guess::grade {

// On a terminal, what a solver writes to standard error is part of its output.
enum class Connection { Pipes, Terminal };

// It never waits for the solver. The Supervisor does that, for all solvers at once.
class Process {
 public:
  // Throws StartFailure, or std::system_error if the grader cannot connect to it.
  Process(const std::vector<std::string>& command, Connection connection);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() { stop(); }

  // What the solver will not read is dropped.
  void send(std::string_view text);
  // Takes effect once all has been sent. Keep calling it: on a terminal it ends only one read.
  void endInput();

  // These two give what has arrived since they were last called.
  [[nodiscard]] std::string takeOutput() { return std::exchange(newOutput_, {}); }
  [[nodiscard]] std::string takeErrors() { return std::exchange(newErrors_, {}); }
  [[nodiscard]] bool outputEnded() const { return !output_.isOpen(); }
  // True only if all its output has been taken, and it is known to be reading its terminal.
  [[nodiscard]] bool waitsForInput();
  [[nodiscard]] const std::optional<Exit>& exit() const { return exit_; }

  // Only while it has not exited.
  void signal(int number) const;
  // Kills what still runs, and collects the last of its output.
  void stop();

  // For the Supervisor: what poll should wait for, and what to do with its findings.
  [[nodiscard]] pid_t id() const { return id_; }
  [[nodiscard]] std::array<pollfd, 2> awaited() const;
  void serve(const pollfd& dialogue, const pollfd& errors);

 private:
  void startOnPipes(const std::vector<std::string>& command);
  void startOnTerminal(const std::vector<std::string>& command);
  void writeInput();

  pid_t id_ = 0;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  Descriptor terminal_;  // the solver's side, if it is on one
  std::string unsent_;
  bool inputEnds_ = false;
  std::string newOutput_;
  std::string newErrors_;
  std::optional<Exit> exit_;
};

}  // namespace guess::grade
