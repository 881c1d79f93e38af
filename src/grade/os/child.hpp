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

  // Gives what comes next, or silence at the deadline. With `longRead`, it also gives silence once
  // the child is seen to have been reading its terminal for that long. Only until it has exited.
  [[nodiscard]] Reading readBefore(Duration deadline, std::optional<Duration> longRead = {});

  // Neither of these waits: what does not fit yet is sent while readBefore runs.
  void send(std::string_view text);
  // On a terminal, this ends only one read.
  void endInput();
  // Whether it has ever read such an end on its terminal, which shows that it wanted input.
  [[nodiscard]] bool tookEndOfInput() const;

  // Nothing until readBefore has given the last of its output, or it has been stopped.
  [[nodiscard]] const std::optional<Exit>& exit() const { return exit_; }
  // Kills all of it that still runs, and gives the output that was left.
  Reading stop();

 private:
  void startOnPipes(const std::vector<std::string>& command);
  void startOnTerminal(const std::vector<std::string>& command);
  [[nodiscard]] bool hasExited() const;
  [[nodiscard]] bool isReading() const;
  [[nodiscard]] Reading readWithin(Duration time);
  void writeInput();

  pid_t id_ = 0;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  Descriptor terminal_;  // the child's side, if it is on one
  bool showsReaders_ = false;
  std::string unsent_;
  bool inputHasEnded_ = false;
  bool tookEnd_ = false;  // as far as was known at the last look
  std::chrono::steady_clock::time_point agedUntil_;
  std::chrono::steady_clock::duration age_{};
  std::optional<Exit> exit_;
};

}  // namespace guess::grade
