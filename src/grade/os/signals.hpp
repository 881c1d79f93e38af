// How the grader ends on Ctrl-C, and the list that lets it leave no solver behind.
#pragma once

#include <sys/types.h>

#include <mutex>
#include <set>

namespace guess::grade {

// The solvers that have been started, and not yet waited for. Until then no other process can have
// the ID of one.
struct RunningSolvers {
  std::mutex mutex;
  std::set<pid_t> ids;
};

[[nodiscard]] RunningSolvers& runningSolvers();

// Kills a solver, and the processes that it has started, unless those have left its group.
void killWithGroup(pid_t id);

// From now on SIGINT, SIGTERM, SIGQUIT and SIGHUP kill the running solvers and then the grader.
// Call it once, before any thread is started. Throws std::system_error.
void takeOverSignals();

}  // namespace guess::grade
