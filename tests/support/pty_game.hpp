// The real executable on a real pseudo-terminal.
#pragma once

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>

namespace guess::testing {

class PtyGame {
 public:
  // Runs a shell command in which $0 is the game.
  explicit PtyGame(const std::string& command) : keyboard_(posix_openpt(O_RDWR | O_NOCTTY)) {
    if (keyboard_ < 0 || grantpt(keyboard_) != 0 || unlockpt(keyboard_) != 0) {
      throw std::runtime_error("no pseudo-terminal");
    }
    const int terminal = open(ptsname(keyboard_), O_RDWR | O_NOCTTY);
    const std::string script = "export TERM=xterm; unset NO_COLOR; " + command;
    child_ = fork();
    if (child_ == 0) {
      setsid();
      ioctl(terminal, TIOCSCTTY, 0);
      std::signal(SIGINT, SIG_DFL);  // a test run in the background inherits it as ignored
      for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        dup2(terminal, stream);
      }
      close(keyboard_);
      execl("/bin/sh", "sh", "-c", script.c_str(), GUESS_EXECUTABLE, nullptr);
      _exit(127);
    }
    close(terminal);
  }
  PtyGame(const PtyGame&) = delete;
  PtyGame& operator=(const PtyGame&) = delete;
  ~PtyGame() { close(keyboard_); }

  // Types only once the prompt is on the screen, so a prompt that is not flushed fails.
  void answer(std::string_view prompt, std::string_view keys) {
    do {
      if (!readByte()) {
        throw std::runtime_error("no prompt after: " + screen_);
      }
    } while (!screen_.ends_with(prompt));
    if (write(keyboard_, keys.data(), keys.size()) < 0) {
      throw std::runtime_error("cannot type");
    }
  }

  // Reads to the end, and gives the status as waitpid does.
  int finish() {
    while (readByte()) {
    }
    int status = 0;
    waitpid(child_, &status, 0);
    return status;
  }

  [[nodiscard]] const std::string& screen() const { return screen_; }

  [[nodiscard]] tcflag_t modes() const {
    termios settings{};
    tcgetattr(keyboard_, &settings);
    return settings.c_lflag;
  }

 private:
  bool readByte() {
    pollfd waiting{keyboard_, POLLIN, 0};
    if (poll(&waiting, 1, 30'000) != 1) {
      throw std::runtime_error("the game hangs after: " + screen_);
    }
    char byte = 0;
    if (read(keyboard_, &byte, 1) != 1) {
      return false;
    }
    if (byte != '\r') {
      screen_ += byte;
    }
    return true;
  }

  int keyboard_;
  pid_t child_ = 0;
  std::string screen_;
};

}  // namespace guess::testing
