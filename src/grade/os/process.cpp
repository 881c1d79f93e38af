#include "grade/os/process.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstddef>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "console/strings.hpp"
#include "grade/os/launch.hpp"
#include "grade/os/pseudo_terminal.hpp"

namespace guess::grade {
namespace {

// Enough to empty the largest pipe, and a limit in case a stray child keeps filling it.
constexpr int lastReads = 256;

void readRestAndClose(Descriptor& source, std::string& text) {
  for (int i = 0; i < lastReads; ++i) {
    if (!source.readInto(text)) {
      break;
    }
  }
  source.close();
}

Exit exitFrom(int waitStatus) {
  if (WIFSIGNALED(waitStatus)) {
    const int signal = WTERMSIG(waitStatus);
    return {.bySignal = true,
            .number = signal,
            .description = concat("signal ", signal, " (", strsignal(signal), ")")};
  }
  const int status = WEXITSTATUS(waitStatus);
  return {.bySignal = false, .number = status, .description = concat("status ", status)};
}

}  // namespace

Process::Process(const std::vector<std::string>& command, Connection connection) {
  if (connection == Connection::Pipes) {
    startOnPipes(command);
  } else {
    startOnTerminal(command);
  }
}

void Process::startOnPipes(const std::vector<std::string>& command) {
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

void Process::startOnTerminal(const std::vector<std::string>& command) {
  PseudoTerminal terminal = makePseudoTerminal();
  terminal.personSide.makeNonBlocking();
  input_ = terminal.personSide.privateCopy();
  output_ = std::move(terminal.personSide);
  terminal_ = std::move(terminal.programSide);
  id_ = launchOnTerminal(command, terminal.path);
}

void Process::send(std::string_view text) {
  unsent_ += text;
  writeInput();
}

void Process::endInput() {
  if (!terminal_.isOpen()) {
    inputEnds_ = true;
  } else if (unsent_.empty()) {
    unsent_ = endOfInputKey;
  }
  writeInput();
}

bool Process::waitsForInput() {
  if (!terminal_.isOpen() || !hasWaitingReader(terminal_)) {
    return false;
  }
  output_.readInto(newOutput_);  // it may have printed more just before it began to read
  return newOutput_.empty();
}

void Process::writeInput() {
  if (!unsent_.empty()) {
    const ssize_t count = write(input_.number(), unsent_.data(), unsent_.size());
    if (count >= 0) {
      unsent_.erase(0, static_cast<std::size_t>(count));
    } else if (errno != EAGAIN) {
      unsent_.clear();
    }
  }
  if (inputEnds_ && unsent_.empty()) {
    input_.close();
  }
}

// Until the solver is waited for, no other process can have its ID.
void Process::signal(int number) const {
  kill(-id_, number);
  kill(id_, number);  // in case it has left its group
}

void Process::stop() {
  if (exit_) {
    return;
  }
  signal(SIGKILL);
  int status = 0;
  waitpid(id_, &status, 0);
  exit_ = exitFrom(status);
  readRestAndClose(output_, newOutput_);
  readRestAndClose(errors_, newErrors_);
  terminal_.close();
  input_.close();
}

std::array<pollfd, 2> Process::awaited() const {
  const pollfd errors{errors_.number(), POLLIN, 0};
  if (unsent_.empty()) {
    return {pollfd{output_.number(), POLLIN, 0}, errors};
  }
  // A solver that leaves its replies unread is not heard meanwhile, or they would pile up.
  return {pollfd{input_.number(), POLLOUT, 0}, errors};
}

void Process::serve(const pollfd& dialogue, const pollfd& errors) {
  if (dialogue.revents != 0) {
    if (dialogue.events == POLLIN) {
      output_.readInto(newOutput_);
    } else {
      writeInput();
    }
  }
  if (errors.revents != 0) {
    errors_.readInto(newErrors_);
  }
}

}  // namespace guess::grade
