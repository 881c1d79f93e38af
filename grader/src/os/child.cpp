#include "os/child.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>
#include <utility>

#include "os/activity.hpp"
#include "os/pseudo_terminal.hpp"
#include "os/signals.hpp"

namespace guess::grade {
namespace {

using namespace std::chrono_literals;

// No descriptor tells that a child has exited, or has begun to read. So each wait is cut into
// slices, with a look between them. They start short, since most children are quick.
constexpr Duration firstSlice = 50us;
constexpr Duration longestSlice = 10ms;
// A slice that took longer than this means that the grader was stopped, as by Ctrl-Z.
constexpr Duration longestGap = 50ms;

// Enough to empty the largest pipe, and a limit in case the child keeps filling it.
constexpr int mostReadsAtOnce = 256;

void readAll(Descriptor& source, std::string& text) {
  for (int i = 0; i < mostReadsAtOnce; ++i) {
    if (!source.readInto(text)) {
      return;
    }
  }
}

// The ID of one such child that has exited, or 0. It is left to be reaped.
pid_t exitedChild(idtype_t among, pid_t id, int options) {
  siginfo_t change{};
  waitid(among, static_cast<id_t>(id), &change, WEXITED | WNOWAIT | options);
  return change.si_code == CLD_STOPPED ? 0 : change.si_pid;  // macOS reports a stop as well
}

Exit reap(pid_t id) {
  exitedChild(P_PID, id, 0);  // wait for it before the lock is taken
  const std::lock_guard lock(leftovers().mutex);
  int status = 0;
  waitpid(id, &status, 0);
  leftovers().children.erase(id);

  // As process 1 of a container, the grader inherits every orphan.
  pid_t orphan = exitedChild(P_ALL, 0, WNOHANG);
  while (orphan != 0 && !leftovers().children.contains(orphan)) {
    waitpid(orphan, nullptr, 0);
    orphan = exitedChild(P_ALL, 0, WNOHANG);
  }

  const bool bySignal = WIFSIGNALED(status);
  return {bySignal, bySignal ? WTERMSIG(status) : WEXITSTATUS(status)};
}

}  // namespace

Child::Child(const Command& command, Connection connection) {
  // One start at a time, or another thread's child could inherit our new descriptors.
  const std::lock_guard lock(leftovers().mutex);
  if (connection == Connection::Pipes) {
    startOnPipes(command);
  } else {
    startOnTerminal(command);
  }
  leftovers().children.insert(id_);
  agedUntil_ = std::chrono::steady_clock::now();
}

Child::~Child() {
  Printed unwanted;
  stop(unwanted);
}

void Child::startOnPipes(const Command& command) {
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

void Child::startOnTerminal(const Command& command) {
  PseudoTerminal terminal = makePseudoTerminal();
  terminal.personSide.makeNonBlocking();
  input_ = terminal.personSide.privateCopy();
  output_ = std::move(terminal.personSide);
  terminal_ = std::move(terminal.programSide);
  // Nothing reads the terminal yet, but under gVisor it always seems that something does.
  showsWaits_ = systemShowsActivity() && !hasReader(terminal_);
  id_ = launchOnTerminal(command, terminal.path);
}

Duration Child::age() {
  const auto now = std::chrono::steady_clock::now();
  age_ += std::min<std::chrono::steady_clock::duration>(now - agedUntil_, longestGap);
  agedUntil_ = now;
  return std::chrono::floor<Duration>(age_);
}

void Child::readSome(Printed& printed) {
  slice_ = std::clamp(2 * slice_, firstSlice, longestSlice);
  if (becomesReadable({&output_, &errors_}, slice_)) {
    output_.readInto(printed.output);
    errors_.readInto(printed.errors);
    slice_ = {};
  }
}

void Child::readRest(Printed& printed) {
  readAll(output_, printed.output);
  readAll(errors_, printed.errors);
}

void Child::send(std::string_view text) {
  input_.write(text);
  slice_ = {};
}

void Child::endInput() {
  if (terminal_.isOpen()) {
    send(endOfInputKey);
  } else {
    input_.close();
  }
}

// No input is unread, no thread is at work, and something reads or polls.
// The order matters: a child that is just taking our line still looks like a reader.
Waiting Child::lookForWait() {
  const Duration lastLook = std::exchange(ageAtLook_, age());
  if (!showsWaits_ || hasUnreadInput()) {
    return Waiting::No;
  }
  const Sight sight = lookAt(id_);
  if (sight.activity == Activity::Running || sight.activity == Activity::Stalled) {
    return Waiting::No;
  }
  const bool reads = hasReader(terminal_);
  const bool hasOneThread = sight.records.size() == 1;
  if (reads && hasOneThread) {
    return Waiting::Surely;
  }
  if (reads || sight.activity == Activity::Polling) {
    // Threads are looked at one by one, and may hand work on meanwhile. So two looks must agree.
    return hasOneThread || lookAt(id_) == sight ? Waiting::Seemingly : Waiting::No;
  }
  if (slice_ == longestSlice) {
    timeAsleep_ += ageAtLook_ - lastLook;
  }
  return Waiting::No;
}

bool Child::hasUnreadInput() const { return becomesReadable({&terminal_}, {}); }

bool Child::takesSingleKeys() const { return isInRawMode(terminal_); }

// A thread that only lacks a processor counts as running, so the machine's load does not matter.
bool Child::isBusy() const {
  constexpr int looks = 9;
  int timesRunning = 0;
  for (int look = 0; look < looks; ++look) {
    timesRunning += lookAt(id_).activity == Activity::Running ? 1 : 0;
    std::this_thread::sleep_for(3ms);
  }
  return 2 * timesRunning > looks;
}

// It is not reaped here, so that its group can be killed while the ID is still its own.
bool Child::hasExited() const { return exit_ || exitedChild(P_PID, id_, WNOHANG) == id_; }

Exit Child::stop(Printed& printed) {
  if (!exit_) {
    killWithGroup(id_);
    readRest(printed);
    output_.close();
    errors_.close();
    input_.close();
    exit_ = reap(id_);
  }
  return *exit_;
}

}  // namespace guess::grade
