#include "grade/os/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstddef>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "console/strings.hpp"
#include "console/typed.hpp"

extern char** environ;  // NOLINT(*-redundant-declaration): macOS declares it nowhere

namespace guess::grade {
namespace {

constexpr std::size_t readSize = 4096;
constexpr std::size_t stderrKept = 1024;
// Enough to empty the largest pipe, and a limit in case a stray child keeps filling it.
constexpr int lastReads = 256;

volatile std::sig_atomic_t interruption = 0;
volatile std::sig_atomic_t alarmBell = -1;  // a pipe that turns signals into input for poll

void onSignal(int signal) {
  const int error = errno;
  if (signal != SIGCHLD) {
    interruption = signal;
  }
  [[maybe_unused]] const auto written = write(alarmBell, "!", 1);  // a full pipe rings already
  errno = error;
}

void handle(int signal) {
  struct sigaction action {};
  action.sa_handler = onSignal;
  action.sa_flags = SA_RESTART | SA_NOCLDSTOP;
  sigaction(signal, &action, nullptr);
}

int checked(int result) {
  if (result < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  }
  return result;
}

// No child inherits this, and it cannot stand in for a standard stream that was closed.
Descriptor privateCopy(const Descriptor& original) {
  return Descriptor(checked(fcntl(original.number(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1)));
}

Descriptor nonBlocking(Descriptor descriptor) {
  checked(fcntl(descriptor.number(), F_SETFL, O_NONBLOCK));
  return descriptor;
}

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

Pipe makePipe() {
  std::array<int, 2> ends{};
  checked(pipe(ends.data()));
  const Pipe plain{Descriptor(ends[0]), Descriptor(ends[1])};
  return {privateCopy(plain.reader), privateCopy(plain.writer)};
}

// Appends what has arrived, if any has, and closes the pipe at its end.
bool readSome(Descriptor& pipe, std::string& text) {
  std::array<char, readSize> bytes;
  const ssize_t count = pipe.isOpen() ? read(pipe.number(), bytes.data(), bytes.size()) : 0;
  if (count > 0) {
    text.append(bytes.data(), static_cast<std::size_t>(count));
  } else if (count == 0 || errno != EAGAIN) {
    pipe = Descriptor();
  }
  return count > 0;
}

// The solver leads a process group, so that one kill ends its children too.
pid_t spawn(std::vector<std::string>& command, const std::array<int, 3>& streams) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (std::size_t stream = 0; stream < streams.size(); ++stream) {
    posix_spawn_file_actions_adddup2(&actions, streams[stream], static_cast<int>(stream));
  }
  sigset_t ignoredByUs;
  sigemptyset(&ignoredByUs);
  sigaddset(&ignoredByUs, SIGPIPE);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &ignoredByUs);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  pid_t id = 0;
  const int error =
      posix_spawnp(&id, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::system_error(error, std::generic_category(), "cannot start " + inQuotes(command[0]));
  }
  return id;
}

// Our children, on a system whose /proc tells.
std::set<pid_t> listChildren() {
  std::set<pid_t> children;
  std::error_code noProc;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", noProc)) {
    const auto id = parseInteger<pid_t>(entry.path().filename().string());
    std::string stat;  // "ID (NAME) STATE PARENT ...", and the name may hold anything
    if (id && std::getline(std::ifstream(entry.path() / "stat"), stat, '\0')) {
      char state = 0;
      pid_t parent = 0;
      std::istringstream(stat.substr(stat.rfind(')') + 1)) >> state >> parent;
      if (parent == getpid()) {
        children.insert(*id);
      }
    }
  }
  return children;
}

}  // namespace

std::string Exit::describe() const {
  return bySignal ? concat("signal ", number, " (", strsignal(number), ")")
                  : concat("status ", number);
}

Descriptor::~Descriptor() {
  if (isOpen()) {
    close(number_);
  }
}

Process::Process(std::vector<std::string> command) {
  Pipe in = makePipe();
  Pipe out = makePipe();
  Pipe err = makePipe();
  stdin_ = nonBlocking(std::move(in.writer));
  stdout_ = nonBlocking(std::move(out.reader));
  stderr_ = nonBlocking(std::move(err.reader));
  id_ = spawn(command, {in.reader.number(), out.writer.number(), err.writer.number()});
}

void Process::send(std::string_view text) {
  unsent_ += text;
  writeInput();
}

void Process::closeInput() {
  inputEnds_ = true;
  writeInput();
}

void Process::writeInput() {
  if (!unsent_.empty()) {
    const ssize_t count = write(stdin_.number(), unsent_.data(), unsent_.size());
    if (count >= 0) {
      unsent_.erase(0, static_cast<std::size_t>(count));
    } else if (errno != EAGAIN) {
      unsent_.clear();
    }
  }
  if (inputEnds_ && unsent_.empty()) {
    stdin_ = Descriptor();
  }
}

bool Process::readOutput() { return readSome(stdout_, output_); }

bool Process::readErrors() {
  const bool more = readSome(stderr_, errors_);
  errors_.erase(0, errors_.size() - std::min(errors_.size(), stderrKept));
  return more;
}

void Process::stop() {
  if (exit_) {
    return;
  }
  // Until it is waited for, no other process can have its number.
  kill(-id_, SIGKILL);
  kill(id_, SIGKILL);  // in case it has left its group
  int status = 0;
  waitpid(id_, &status, 0);
  exit_ = WIFSIGNALED(status) ? Exit{true, WTERMSIG(status)} : Exit{false, WEXITSTATUS(status)};
  for (int i = 0; i < lastReads && readOutput(); ++i) {
  }
  for (int i = 0; i < lastReads && readErrors(); ++i) {
  }
  stdout_ = Descriptor();
}

void Interrupted::obey() {
  std::signal(interruption, SIG_DFL);
  std::raise(interruption);
}

// A shell may have left us children of its own, such as the reader of our output.
Supervisor::Supervisor() : inherited_(listChildren()) {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // orphans that left their group become our children
#endif
  const rlimit noCoreFiles{0, 0};  // or a solver that crashes could write a thousand
  setrlimit(RLIMIT_CORE, &noCoreFiles);

  Pipe alarm = makePipe();
  alarms_ = nonBlocking(std::move(alarm.reader));
  bell_ = nonBlocking(std::move(alarm.writer));
  alarmBell = bell_.number();
  std::signal(SIGPIPE, SIG_IGN);
  for (const int signal : {SIGCHLD, SIGINT, SIGQUIT, SIGTERM}) {
    handle(signal);
  }
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) {  // nohup keeps its meaning
    handle(SIGHUP);
  }
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
}

// Each stray that dies hands us its own children, so this repeats until there are none.
Supervisor::~Supervisor() {
  alarmBell = -1;
  for (bool killed = true; killed;) {
    killed = false;
    for (const pid_t child : listChildren()) {
      if (!inherited_.contains(child) && kill(child, SIGKILL) == 0) {
        waitpid(child, nullptr, 0);
        killed = true;
      }
    }
  }
}

void Supervisor::wait(const std::vector<Process*>& processes, std::chrono::milliseconds longest) {
  std::vector<pollfd> watched{{alarms_.number(), POLLIN, 0}};
  for (const Process* process : processes) {
    // A solver that leaves its replies unread is not heard until it catches up.
    watched.push_back(process->unsent_.empty() ? pollfd{process->stdout_.number(), POLLIN, 0}
                                               : pollfd{process->stdin_.number(), POLLOUT, 0});
    watched.push_back({process->stderr_.number(), POLLIN, 0});
  }
  poll(watched.data(), static_cast<nfds_t>(watched.size()), static_cast<int>(longest.count()));
  if (interruption != 0) {
    throw Interrupted{};
  }

  auto event = watched.begin();
  for (Process* process : processes) {
    if ((++event)->revents != 0) {
      if (event->events == POLLIN) {
        process->readOutput();
      }
      process->writeInput();
    }
    if ((++event)->revents != 0) {
      process->readErrors();
    }
  }
  if (std::string rings; watched.front().revents != 0 && readSome(alarms_, rings)) {
    noteExits(processes);
  }
}

// A solver's exit is not told by its pipes, which it may close early or leave to a child.
void Supervisor::noteExits(const std::vector<Process*>& processes) {
  for (siginfo_t ended{};
       waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid != 0;
       ended = {}) {
    const auto solver = std::find_if(
        processes.begin(), processes.end(),
        [&](const Process* process) { return process->id_ == ended.si_pid && !process->exit_; });
    if (solver != processes.end()) {
      (*solver)->stop();
    } else {
      waitpid(ended.si_pid, nullptr, 0);
    }
  }
}

bool stderrIsTerminal() { return isatty(STDERR_FILENO) == 1; }

}  // namespace guess::grade
