#include "os/signals.hpp"

#include <pthread.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdlib>
#include <mutex>
#include <thread>

#include "os/scratch_folder.hpp"

namespace guess::grade {
namespace {

// Whoever started us may want a hangup ignored, as nohup does.
bool ignoresHangup() {
  struct sigaction action {};
  sigaction(SIGHUP, nullptr, &action);
  return action.sa_handler == SIG_IGN;
}

sigset_t endingSignals() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGQUIT, SIGTERM}) {
    sigaddset(&signals, signal);
  }
  if (!ignoresHangup()) {
    sigaddset(&signals, SIGHUP);
  }
  return signals;
}

// It has a thread to itself, so it works whatever the others are waiting for.
void endOnSignal(sigset_t signals) {
  int signal = 0;
  sigwait(&signals, &signal);

  // With the lock held to the end, no game can start a child, or report that its own was killed.
  const std::lock_guard lock(leftovers().mutex);
  for (const pid_t id : leftovers().children) {
    killWithGroup(id);
    waitpid(id, nullptr, 0);
  }
  removeFolder(leftovers().scratchFolder);
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
  std::raise(signal);
  // Process 1 of a container survives that, and must not go on to a verdict.
  constexpr int shellStatusBase = 128;
  std::_Exit(shellStatusBase + signal);
}

}  // namespace

Leftovers& leftovers() {
  static auto* const list = new Leftovers;  // never destroyed: a signal may come after main
  return *list;
}

void killWithGroup(pid_t id) {
  kill(-id, SIGKILL);
  kill(id, SIGKILL);  // in case it has left the group itself
}

void takeOverSignals() {
  // Any of these may have been left ignored by whoever started us.
  for (const int signal : {SIGCHLD, SIGINT, SIGQUIT, SIGTERM}) {
    std::signal(signal, SIG_DFL);
  }
  std::signal(SIGPIPE, SIG_IGN);   // a child that has stopped reading must not end the grader
  const rlimit noCoreFiles{0, 0};  // or a child that crashes could write a thousand
  setrlimit(RLIMIT_CORE, &noCoreFiles);

  const sigset_t signals = endingSignals();
  pthread_sigmask(SIG_SETMASK, &signals, nullptr);  // each later thread inherits the mask
  std::thread(endOnSignal, signals).detach();
}

}  // namespace guess::grade
