// Is held up in the kernel for a moment, as a program is by a slow disk or a contended lock.
// Linux shows that same state for a parent that has to wait for its child to be gone.
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>
#include <ctime>

int main() {
#ifdef __linux__
  // Plain system calls, since ThreadSanitizer turns a vfork into a fork.
  if (syscall(SYS_clone, CLONE_VFORK | SIGCHLD, nullptr, nullptr, nullptr, nullptr) == 0) {
    const timespec moment{.tv_sec = 0, .tv_nsec = 100'000'000};
    syscall(SYS_nanosleep, &moment, nullptr);
    syscall(SYS_exit, 0);
  }
#endif
}
