// Waits for input without reading it, so that a script can wait as Node does.
#include <poll.h>
#include <unistd.h>

int main() {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
  return poll(&input, 1, -1) == 1 ? 0 : 1;
}
