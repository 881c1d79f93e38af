#include "grade/os/supervisor.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <string>
#include <thread>

#include "support/catch.hpp"
#include "support/pty_game.hpp"
#include "support/session.hpp"

namespace guess::grade {

using testing::contains;

TEST_CASE("the clock counts all of a long gap between two readings") {
  // In a child, because a Supervisor changes the whole process.
  const pid_t child = fork();
  if (child == 0) {
    constexpr std::chrono::milliseconds gap{100};
    Supervisor supervisor;
    const Duration before = supervisor.now();
    std::this_thread::sleep_for(gap);
    _exit(supervisor.now() - before >= gap ? 0 : 1);
  }
  int status = -1;
  waitpid(child, &status, 0);
  CHECK(status == 0);
}

TEST_CASE("Ctrl-Z stops the solver and its clock, and it passes after fg") {
  // The solver's child ticks until it is told to go on, which is after the game's time.
  testing::PtyGame shell(R"(
    set -m
    work=$(mktemp -d)
    $0-grade --secret 5 --timeout 2 -- sh -c '
      cd "$0"
      (until [ -e go ]; do echo >>ticks; sleep 0.02; done) &
      until [ -e ticks ]; do :; done
      printf ready >/dev/tty
      wait
      echo 5' "$work"
    sleep 0.3
    cp "$work/ticks" "$work/before"
    sleep 2
    cmp "$work/ticks" "$work/before" && echo "it stood still"
    touch "$work/go"
    fg >/dev/null
    rm -r "$work")");
  shell.answer("ready", "\x1a");
  shell.finish();
  CAPTURE(shell.screen());
  CHECK(contains(shell.screen(), "it stood still"));
  CHECK(contains(shell.screen(), "PASS 1 of 1 game"));
}

}  // namespace guess::grade
