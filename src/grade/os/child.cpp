#include "grade/os/child.hpp"

#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "grade/os/launch.hpp"
#include "grade/os/pseudo_terminal.hpp"
#include "grade/os/signals.hpp"

namespace guess::grade {
namespace {

using namespace std::chrono_literals;

// No descriptor tells that a child has exited, or has begun to read. So each wait is cut into
// slices, with a look between them. They start short, since most children are quick.
constexpr Duration firstSlice = 50us;
constexpr Duration longestSlice = 10ms;
// A slice that took longer than this means that the grader was stopped, as by Ctrl-Z.
constexpr Duration longestGap = 50ms;

// For an instant, a read that has just got its line looks like one that waits. Output shows that
// such a read is over. Without any, the look must last this long.
constexpr Duration longLook = 20ms;

// Enough to empty the largest pipe, and a limit in case a stray process keeps filling it.
constexpr int lastReads = 256;

void readRestAndClose(Descriptor& source, std::string& text) {
  for (int i = 0; i < lastReads; ++i) {
    if (!source.readInto(text)) {
      break;
    }
  }
  source.close();
}

Duration durationOf(timeval time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

Exit waitForExit(pid_t id) {
  int status = 0;
  rusage usage{};
  wait4(id, &status, 0, &usage);
  const bool bySignal = WIFSIGNALED(status);
  return {.bySignal = bySignal,
          .number = bySignal ? WTERMSIG(status) : WEXITSTATUS(status),
          .processorTime = durationOf(usage.ru_utime) + durationOf(usage.ru_stime)};
}

}  // namespace

Child::Child(const std::vector<std::string>& command, Connection connection) {
  // One start at a time, or another thread's child could inherit our new descriptors.
  const std::lock_guard lock(runningSolvers().mutex);
  if (connection == Connection::Pipes) {
    startOnPipes(command);
  } else {
    startOnTerminal(command);
  }
  runningSolvers().ids.insert(id_);
  agedUntil_ = std::chrono::steady_clock::now();
}

void Child::startOnPipes(const std::vector<std::string>& command) {
  Pipe input = makePipe();
  Pipe output = makePipe();
  Pipe errors = makePipe();
  input_ = std::move(input.writer);
  output_ = std::move(output.reader);
  errors_ = std::move(errors.reader);
  input_.makeNonBlocking();
  output_.makeNonBlocking();
  errors_.makeNonBlocking();
  id_ = launchOnPipes(command, input.reader, output.writer, errors.writer);
}

void Child::startOnTerminal(const std::vector<std::string>& command) {
  PseudoTerminal terminal = makePseudoTerminal();
  terminal.personSide.makeNonBlocking();
  input_ = terminal.personSide.privateCopy();
  output_ = std::move(terminal.personSide);
  terminal_ = std::move(terminal.programSide);
  showsReaders_ = terminal.showsReaders;
  id_ = launchOnTerminal(command, terminal.path);
}

Duration Child::age() {
  const auto now = std::chrono::steady_clock::now();
  age_ += std::min<std::chrono::steady_clock::duration>(now - agedUntil_, longestGap);
  agedUntil_ = now;
  return std::chrono::floor<Duration>(age_);
}

Reading Child::readBefore(Duration deadline, Sign sign) {
  constexpr Duration notYet = Duration::max();
  Duration readingSince = notYet;
  for (Duration slice = firstSlice; age() < deadline; slice = std::min(2 * slice, longestSlice)) {
    if (hasExited()) {
      return stop();
    }
    if (sign == Sign::TookInput && tookInput()) {
      return {};
    }
    if (sign == Sign::Reads && isReading()) {
      readingSince = std::min(readingSince, age());
      if (hasPrintedSinceInput_ || age() - readingSince >= longLook) {
        return readWithin(0us);  // it may have printed more just before it began to read
      }
    } else {
      readingSince = notYet;
    }
    if (Reading reading = readWithin(slice); !reading.isSilence()) {
      return reading;
    }
  }
  return {};
}

Reading Child::readWithin(Duration time) {
  Reading reading;
  if (!unsent_.empty()) {
    // A child that leaves its input unread is not heard meanwhile, or replies would pile up.
    becomesReady({&errors_}, {&input_}, time);
    writeInput();
  } else if (becomesReady({&output_, &errors_}, {}, time) && output_.isOpen()) {
    output_.readInto(reading.output);
    reading.endsOutput = !output_.isOpen();
    hasPrintedSinceInput_ = hasPrintedSinceInput_ || !reading.output.empty();
  }
  errors_.readInto(reading.errors);
  return reading;
}

void Child::send(std::string_view text) {
  unsent_ += text;
  hasPrintedSinceInput_ = false;
  writeInput();
}

void Child::sendLine(std::string_view line) {
  send(std::string(line) + (terminal_.isOpen() ? enterKey : '\n'));
}

void Child::endInput() {
  if (terminal_.isOpen()) {
    send({&endOfInputKey, 1});
  } else {
    closesInput_ = true;
    writeInput();
  }
}

bool Child::isReading() const {
  return showsReaders_ && !exit_ && unsent_.empty() && hasWaitingReader(terminal_);
}

bool Child::tookInput() const {
  if (exit_) {
    return tookInputByExit_;
  }
  return terminal_.isOpen() && unsent_.empty() && !hasUnreadInput(terminal_);
}

void Child::writeInput() {
  input_.writeFrom(unsent_);
  if (closesInput_ && unsent_.empty()) {
    input_.close();
  }
}

// This leaves it to be waited for, so that its group can be killed while the ID is still its own.
bool Child::hasExited() const {
  siginfo_t change{};
  waitid(P_PID, static_cast<id_t>(id_), &change, WEXITED | WNOHANG | WNOWAIT);
  return change.si_pid == id_ && change.si_code != CLD_STOPPED;  // macOS reports a stop as well
}

Reading Child::stop() {
  if (exit_) {
    return {};
  }
  tookInputByExit_ = tookInput();
  killWithGroup(id_);
  Reading rest{.output = "", .errors = "", .endsOutput = true};
  readRestAndClose(output_, rest.output);
  readRestAndClose(errors_, rest.errors);
  input_.close();
  {
    const std::lock_guard lock(runningSolvers().mutex);
    runningSolvers().ids.erase(id_);
  }
  exit_ = waitForExit(id_);
  return rest;
}

}  // namespace guess::grade
