#include "os/activity.hpp"

#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <ios>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "console/strings.hpp"

namespace guess::grade {
namespace {

namespace fs = std::filesystem;

struct SystemCall {
  long number = -1;
  std::array<std::uint64_t, 6> arguments{};
};

// With some libraries, Node has a timer of 8 s pending all the while that it waits.
[[maybe_unused]] Activity pollingFor(std::uint64_t milliseconds) {
  const bool isLong = static_cast<std::uint32_t>(milliseconds) > 5000;  // as is -1, for no limit
  return isLong ? Activity::Polling : Activity::Sleeping;
}

// We cannot follow the pointer, so only a null one counts as long.
[[maybe_unused]] Activity pollingUntil(std::uint64_t pointerToLimit) {
  return pointerToLimit == 0 ? Activity::Polling : Activity::Sleeping;
}

Activity activityIn(const SystemCall& call) {
  switch (call.number) {
#if defined(__linux__) && defined(SYS_poll) && defined(SYS_select)  // ARM64 has only the newer ones
    case SYS_poll:
      return pollingFor(call.arguments[2]);
    case SYS_epoll_wait:
      return pollingFor(call.arguments[3]);
    case SYS_select:
      return pollingUntil(call.arguments[4]);
#endif
#ifdef __linux__
    case SYS_ppoll:
      return pollingUntil(call.arguments[2]);
    case SYS_epoll_pwait:
      return pollingFor(call.arguments[3]);
    case SYS_pselect6:
      return pollingUntil(call.arguments[4]);
    case SYS_nanosleep:
    case SYS_clock_nanosleep:
      return Activity::Sleeping;
#endif
    default:
      return Activity::Other;
  }
}

// The file has the word "running", or else the number of a call and its arguments in hexadecimal.
Activity activityByCall(const std::string& thread) {
  std::ifstream file(thread + "/syscall");
  if (file.peek() == 'r') {
    return Activity::Running;
  }
  SystemCall call;
  file >> call.number >> std::hex;
  for (std::uint64_t& argument : call.arguments) {
    file >> argument;
  }
  return file ? activityIn(call) : Activity::Other;
}

// A thread's state follows its name, which is in brackets.
Activity activityByState(std::string_view record) {
  const std::string_view afterName = record.substr(record.rfind(')') + 1);
  if (afterName.starts_with(" R")) {
    return Activity::Running;
  }
  return afterName.starts_with(" D") ? Activity::Stalled : Activity::Other;
}

// This needs no right to trace the thread.
std::string recordOf(const std::string& thread) {
  std::string record;
  std::getline(std::ifstream(thread + "/stat"), record);
  return record;
}

// Listing a folder takes longer than all the rest of a look, and most programs have one thread.
std::vector<std::string> threadsIn(const std::string& folder, const std::string& mainThread) {
  std::error_code hasGone;
  constexpr std::uintmax_t linksWithOneThread = 3;
  if (fs::hard_link_count(folder, hasGone) == linksWithOneThread) {
    return {mainThread};
  }
  std::vector<std::string> threads;
  for (fs::directory_iterator entry(folder, hasGone); entry != fs::directory_iterator();
       entry.increment(hasGone)) {
    threads.push_back(entry->path());
  }
  return threads;
}

// Other threads poll and sleep for reasons of their own, so only the main one's call counts.
void addTo(Sight& sight, pid_t process) {
  const std::string folder = concat("/proc/", process, "/task");
  const std::string mainThread = concat(folder, "/", process);
  for (const std::string& thread : threadsIn(folder, mainThread)) {
    const Activity byCall = activityByCall(thread);
    if (byCall == Activity::Running) {
      sight.activity = byCall;
      return;
    }
    if (thread == mainThread) {
      sight.activity = std::max(sight.activity, byCall);
    }
    sight.records.push_back(recordOf(thread));
    sight.activity = std::max(sight.activity, activityByState(sight.records.back()));
    std::ifstream children(thread + "/children");
    for (pid_t child = 0; children >> child;) {
      addTo(sight, child);
    }
  }
}

}  // namespace

bool systemShowsActivity() {
  static const bool shows = std::ifstream("/proc/self/syscall").is_open();
  return shows;
}

Sight lookAt(pid_t process) {
  Sight sight;
  addTo(sight, process);
  return sight;
}

}  // namespace guess::grade
