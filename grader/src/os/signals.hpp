// How the grader ends on Ctrl-C, and the list that lets it leave nothing behind.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <mutex>
#include <set>

namespace guess::grade {

// What must go when the grader does.
struct Leftovers {
  std::mutex mutex;
  // Those that are started and not yet reaped. Until then no other process can have the ID of one.
  std::set<pid_t> children;
  std::filesystem::path scratchFolder;  // empty if there is none
};

[[nodiscard]] Leftovers& leftovers();

// Kills a child, and the processes that it has started, unless those have left its group.
void killWithGroup(pid_t id);

// From now on SIGINT, SIGTERM, SIGQUIT and SIGHUP clear away the leftovers, and end the grader.
// Call it once, before any thread is started. Throws std::system_error.
void takeOverSignals();

}  // namespace guess::grade
