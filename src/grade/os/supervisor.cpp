#include "grade/os/supervisor.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "grade/os/process_table.hpp"

namespace guess::grade {
namespace {

// A signal handler can reach only globals.
volatile std::sig_atomic_t signalPipe = -1;
volatile std::sig_atomic_t endingSignal = 0;
volatile std::sig_atomic_t wasSuspended = 0;
volatile std::sig_atomic_t shouldSuspend = 0;

void onSignal(int signal) {
  const int savedErrno = errno;
  if (signal == SIGTSTP) {
    shouldSuspend = 1;
  } else if (signal == SIGCONT) {
    wasSuspended = 1;
  } else if (signal != SIGCHLD) {
    endingSignal = signal;
  }
  [[maybe_unused]] const auto written = write(signalPipe, "!", 1);  // a full pipe wakes poll too
  errno = savedErrno;
}

void handle(int signal) {
  struct sigaction action {};
  action.sa_handler = onSignal;
  action.sa_flags = SA_RESTART | SA_NOCLDSTOP;
  sigaction(signal, &action, nullptr);
}

// Whoever started us may want a signal ignored, as nohup does.
void handleUnlessIgnored(int signal) {
  if (std::signal(signal, SIG_IGN) != SIG_IGN) {
    handle(signal);
  }
}

// Ctrl-Z reaches only the grader, since each solver has a process group of its own.
void suspendWith(const std::vector<Process*>& solvers) {
  for (const Process* solver : solvers) {
    solver->signal(SIGSTOP);
  }
  std::signal(SIGTSTP, SIG_DFL);
  std::raise(SIGTSTP);  // returns after fg or bg
  handle(SIGTSTP);
  for (const Process* solver : solvers) {
    solver->signal(SIGCONT);
  }
}

std::set<pid_t> listChildren() {
  std::set<pid_t> children;
  for (const ProcessFacts& process : listProcesses()) {
    if (process.parent == getpid()) {
      children.insert(process.id);
    }
  }
  return children;
}

// Gives whether there were any.
bool killChildrenExcept(const std::set<pid_t>& spared) {
  bool killedAny = false;
  for (const pid_t child : listChildren()) {
    if (!spared.contains(child) && kill(child, SIGKILL) == 0) {
      waitpid(child, nullptr, 0);
      killedAny = true;
    }
  }
  return killedAny;
}

// It stays a child until it is waited for.
std::optional<pid_t> someEndedChild() {
  siginfo_t ended{};
  if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid == 0) {
    return std::nullopt;
  }
  return ended.si_pid;
}

// A solver's exit is not told by its pipes, which it may close early or leave to a child.
void collectEndedChildren(const std::vector<Process*>& solvers) {
  while (const std::optional<pid_t> child = someEndedChild()) {
    const auto solver = std::find_if(solvers.begin(), solvers.end(), [&](const Process* process) {
      return process->id() == *child && !process->exit();
    });
    if (solver != solvers.end()) {
      (*solver)->stop();
    } else {
      waitpid(*child, nullptr, 0);
    }
  }
}

}  // namespace

void Interrupted::obey() {
  std::signal(endingSignal, SIG_DFL);
  std::raise(endingSignal);
}

// A shell may have left us children of its own, such as the reader of our output.
Supervisor::Supervisor() : signals_(makePipe()), inheritedChildren_(listChildren()) {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // orphans that left their group become our children
#endif
  const rlimit noCoreFiles{0, 0};  // or a solver that crashes could write a thousand
  setrlimit(RLIMIT_CORE, &noCoreFiles);

  signals_.reader.makeNonBlocking();
  signals_.writer.makeNonBlocking();
  signalPipe = signals_.writer.number();
  std::signal(SIGPIPE, SIG_IGN);
  for (const int signal : {SIGCHLD, SIGCONT, SIGINT, SIGQUIT, SIGTERM}) {
    handle(signal);
  }
  handleUnlessIgnored(SIGHUP);
  handleUnlessIgnored(SIGTSTP);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
}

Supervisor::~Supervisor() {
  signalPipe = -1;
  // Each stray that dies hands us its own children, so this repeats until there are none.
  bool mayBeMore = true;
  while (mayBeMore) {
    mayBeMore = killChildrenExcept(inheritedChildren_);
  }
}

void Supervisor::wait(const std::vector<Process*>& solvers, std::chrono::milliseconds longest) {
  // Two entries for each solver, and a last one for the signals.
  std::vector<pollfd> watched;
  for (const Process* solver : solvers) {
    for (const pollfd& entry : solver->awaited()) {
      watched.push_back(entry);
    }
  }
  watched.push_back({signals_.reader.number(), POLLIN, 0});
  poll(watched.data(), static_cast<nfds_t>(watched.size()), static_cast<int>(longest.count()));
  if (endingSignal != 0) {
    throw Interrupted{};
  }
  if (shouldSuspend != 0) {
    shouldSuspend = 0;
    suspendWith(solvers);
  }

  for (std::size_t i = 0; i < solvers.size(); ++i) {
    solvers[i]->serve(watched[2 * i], watched[2 * i + 1]);
  }
  if (watched.back().revents != 0) {
    std::string unused;
    signals_.reader.readInto(unused);
    collectEndedChildren(solvers);
  }
}

Duration Supervisor::now() {
  const auto reading = std::chrono::steady_clock::now();
  if (wasSuspended != 0) {
    wasSuspended = 0;
    lastReading_ = std::chrono::steady_clock::now();  // it may have come just after `reading`
  } else {
    timeRunning_ += reading - lastReading_;
    lastReading_ = reading;
  }
  return timeRunning_;
}

bool stderrIsTerminal() { return isatty(STDERR_FILENO) == 1; }

}  // namespace guess::grade
