// What a process and its descendants are doing at this instant. Only Linux tells.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace guess::grade {

// For a whole tree of processes, the later of these outweighs the earlier.
enum class Activity {
  Other,     // blocked in some other way, or hidden from us
  Polling,   // in poll, select or epoll, with no end in sight, as Node is when it waits for input
  Sleeping,  // until a timer wakes it
  Stalled,   // held up by the disk, or by a lock in the kernel, as any program may be under load
  Running,
};

struct Sight {
  Activity activity = Activity::Other;
  std::vector<std::string> records;  // one for each thread, which changes as its work goes on

  bool operator==(const Sight&) const = default;
};

[[nodiscard]] bool systemShowsActivity();

[[nodiscard]] Sight lookAt(pid_t process);

}  // namespace guess::grade
