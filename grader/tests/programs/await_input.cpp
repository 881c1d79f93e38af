// Waits for input without reading it, so that a script can wait as Node does.
// The argument "select" or "epoll" names another call than poll to wait in. With "now" it only
// looks, and its status tells whether there is any input.
#include <poll.h>
#include <sys/select.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/epoll.h>
#endif

#include <string_view>
#include <thread>

int main(int argc, char** argv) {
  const std::string_view way = argc > 1 ? argv[1] : "poll";
  if (way == "select") {
    fd_set input{};
    FD_SET(STDIN_FILENO, &input);
    return select(1, &input, nullptr, nullptr, nullptr) == 1 ? 0 : 1;
  }
#ifdef __linux__
  if (way == "epoll") {  // with another thread that sleeps, and a long timer
    std::thread(sleep, 600).detach();
    const int watcher = epoll_create1(0);
    epoll_event input{.events = EPOLLIN, .data = {}};
    epoll_ctl(watcher, EPOLL_CTL_ADD, STDIN_FILENO, &input);
    return epoll_wait(watcher, &input, 1, 8000) == 1 ? 0 : 1;
  }
#endif
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
  return poll(&input, 1, way == "now" ? 0 : -1) == 1 ? 0 : 1;
}
