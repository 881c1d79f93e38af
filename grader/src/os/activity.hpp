// What a process and its descendants are doing at this instant. Only Linux tells.
#pragma once

#include <sys/types.h>

namespace guess::grade {

// For a whole tree of processes, the later of these outweighs the earlier.
enum class Activity {
  Other,     // blocked in some other way, or hidden from us
  Polling,   // in poll, select or epoll, with no end in sight, as Node is when it waits for input
  Sleeping,  // until a timer wakes it
  Stalled,   // held up by the disk, or by a lock in the kernel, as any program may be under load
  Running,
};

[[nodiscard]] bool systemShowsActivity();

[[nodiscard]] Activity activityOf(pid_t process);

}  // namespace guess::grade
