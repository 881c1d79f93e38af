// Solvers as child processes: the only code that starts any. Only Supervisor::wait waits for one.
#pragma once

#include <chrono>
#include <exception>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace guess::grade {

struct Exit {
  bool bySignal = false;
  int number = 0;  // the status, or the signal

  // "status 3" or "signal 11 (Segmentation fault)".
  [[nodiscard]] std::string describe() const;
};

// Closes its file descriptor. Holds -1 when it has none.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool isOpen() const { return number_ >= 0; }

 private:
  int number_;
};

// A solver and all that it starts. It holds a bounded amount of memory, whatever they do.
class Process {
 public:
  // Throws std::system_error if the command cannot be started.
  explicit Process(std::vector<std::string> command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() { stop(); }

  // What the solver will not read is dropped.
  void send(std::string_view text);
  // Takes effect once all has been sent.
  void closeInput();
  [[nodiscard]] std::string takeOutput() { return std::exchange(output_, {}); }
  [[nodiscard]] bool outputEnded() const { return !stdout_.isOpen(); }
  [[nodiscard]] const std::string& endOfStderr() const { return errors_; }
  [[nodiscard]] std::optional<Exit> exit() const { return exit_; }

  // Kills what still runs, and collects the last of its output.
  void stop();

 private:
  friend class Supervisor;

  void writeInput();
  bool readOutput();
  bool readErrors();

  int id_ = 0;
  Descriptor stdin_;
  Descriptor stdout_;
  Descriptor stderr_;
  std::string unsent_;
  bool inputEnds_ = false;
  std::string output_;
  std::string errors_;
  std::optional<Exit> exit_;
};

// A signal has asked the grader to end. Catch this once every Process is destroyed.
struct Interrupted : std::exception {
  // Ends the program as that signal would have.
  static void obey();
};

// Owns the program's signals and stray children. Make one, which outlives every Process.
class Supervisor {
 public:
  Supervisor();
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor();

  // Waits until a process has something new, or for `longest`. Throws Interrupted.
  void wait(const std::vector<Process*>& processes, std::chrono::milliseconds longest);

 private:
  static void noteExits(const std::vector<Process*>& processes);

  Descriptor bell_;
  Descriptor alarms_;
  std::set<int> inherited_;
};

[[nodiscard]] bool stderrIsTerminal();

}  // namespace guess::grade
