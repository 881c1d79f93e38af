// A process that the grader has started, until its end. Each belongs to one thread.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "os/descriptor.hpp"
#include "os/launch.hpp"

namespace guess::grade {

using Duration = std::chrono::microseconds;

// On a terminal, what a child writes to standard error is part of its output.
enum class Connection { Pipes, Terminal };

struct Printed {
  std::string output;
  std::string errors;
};

struct Exit {
  bool bySignal = false;
  int number = 0;  // the status, or the signal
};

// Whether a child waits for input, as far as one look can tell.
enum class Waiting {
  No,
  Seemingly,  // some part of it reads or polls, but that may be a wrapper, with a sleeper behind it
  Surely,     // it has only one thread, and that reads the terminal
};

class Child {
 public:
  // Throws StartFailure, or std::system_error if the grader is short of descriptors or processes.
  Child(const Command& command, Connection connection);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  // The time since its start, without any for which the grader was stopped.
  [[nodiscard]] Duration age();

  // Waits a moment, and appends some of what has come.
  void readSome(Printed& printed);
  // Appends all that has come, without waiting.
  void readRest(Printed& printed);
  [[nodiscard]] bool hasEndedOutput() const { return !output_.isOpen(); }

  // This never waits. What a child has left no room for is dropped.
  void send(std::string_view text);
  // On a terminal, this ends only one read.
  void endInput();

  // These four are for a child on a terminal.
  [[nodiscard]] bool canBeSeenToWait() const { return showsWaits_; }
  [[nodiscard]] Waiting lookForWait();
  [[nodiscard]] bool hasUnreadInput() const;
  [[nodiscard]] bool takesSingleKeys() const;

  // For how long those looks have found it silent, and neither at work nor waiting for input.
  [[nodiscard]] Duration timeAsleep() const { return timeAsleep_; }
  // Whether it keeps a processor at work. False where the system does not tell.
  [[nodiscard]] bool isBusy() const;

  [[nodiscard]] bool hasExited() const;
  // Kills all of it that still runs, and appends the output that was left.
  Exit stop(Printed& printed);

 private:
  void startOnPipes(const Command& command);
  void startOnTerminal(const Command& command);

  pid_t id_ = 0;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  Descriptor terminal_;  // the child's side, if it is on one
  bool showsWaits_ = false;
  Duration slice_{};
  Duration ageAtLook_{};
  Duration timeAsleep_{};
  std::chrono::steady_clock::time_point agedUntil_;
  std::chrono::steady_clock::duration age_{};
  std::optional<Exit> exit_;
};

}  // namespace guess::grade
