// Waits for input without reading it, so that a script can wait as Node does.
// With an argument it only looks, and its status tells whether there is any.
#include <poll.h>
#include <unistd.h>

int main(int argc, char** /*unused*/) {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
  return poll(&input, 1, argc > 1 ? 0 : -1) == 1 ? 0 : 1;
}
