// A solver's process, from its start to its end. Each belongs to one thread.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grade/os/descriptor.hpp"

namespace guess::grade {

using Duration = std::chrono::microseconds;

// On a terminal, what a child writes to standard error is part of its output.
enum class Connection { Pipes, Terminal };

// What has come from a child.
struct Reading {
  std::string output;
  std::string errors;
  bool endsOutput = false;

  [[nodiscard]] bool isSilence() const { return output.empty() && errors.empty() && !endsOutput; }
};

// What ends a wait for a child on a terminal, besides its output and the deadline.
enum class Sign {
  None,
  Reads,      // it is seen in a read, with nothing to read
  TookInput,  // it has read all that it was sent
};

struct Exit {
  bool bySignal = false;
  int number = 0;            // the status, or the signal
  Duration processorTime{};  // its own, and that of the children that it has waited for
};

class Child {
 public:
  // Throws StartFailure, or std::system_error if the grader is short of descriptors or processes.
  Child(const std::vector<std::string>& command, Connection connection);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() { stop(); }

  // The time since its start, without any for which the grader was stopped. Deadlines are ages.
  [[nodiscard]] Duration age();

  // Gives what comes next, or else silence, at the deadline or the sign. Only until it has exited.
  [[nodiscard]] Reading readBefore(Duration deadline, Sign sign = Sign::None);

  // Neither of these waits: what does not fit yet is sent while readBefore runs.
  void sendLine(std::string_view line);
  // On a terminal, this ends only one read.
  void endInput();

  // Both are false on pipes. See hasWaitingReader for the reads that cannot be seen.
  [[nodiscard]] bool isReading() const;
  [[nodiscard]] bool tookInput() const;

  // Nothing until readBefore has given the last of its output, or it has been stopped.
  [[nodiscard]] const std::optional<Exit>& exit() const { return exit_; }
  // Kills all of it that still runs, and gives the output that was left.
  Reading stop();

 private:
  void startOnPipes(const std::vector<std::string>& command);
  void startOnTerminal(const std::vector<std::string>& command);
  [[nodiscard]] bool hasExited() const;
  [[nodiscard]] Reading readWithin(Duration time);
  void send(std::string_view text);
  void writeInput();

  pid_t id_ = 0;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  Descriptor terminal_;  // the child's side, if it is on one
  bool showsReaders_ = false;
  std::string unsent_;
  bool closesInput_ = false;  // once all is sent
  bool hasPrintedSinceInput_ = true;
  bool tookInputByExit_ = false;
  std::chrono::steady_clock::time_point agedUntil_;
  std::chrono::steady_clock::duration age_{};
  std::optional<Exit> exit_;
};

}  // namespace guess::grade
