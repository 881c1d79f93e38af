#include "os/child.hpp"

#include <atomic>
#include <chrono>
#include <string>
#include <string_view>

#include "options/settings.hpp"
#include "os/launch.hpp"
#include "play/processes.hpp"
#include "play/program.hpp"
#include "support/catch.hpp"

namespace guess::grade {

using namespace std::chrono_literals;

TEST_CASE("a child that has exited leaves its output, its errors and its status") {
  Child child({{"sh", "-c", "echo out; echo err >&2; exit 3"}}, Connection::Pipes);
  Printed printed;
  while (!child.hasExited() && child.age() < 1min) {
    child.readSome(printed);
  }
  CHECK(child.stop(printed).number == 3);
  CHECK(printed.output == "out\n");
  CHECK(printed.errors == "err\n");
}

#ifdef __linux__
TEST_CASE("a child is seen to wait when it reads, and not while it sleeps") {
  Child child({{"sh", "-c", "printf a; sleep 0.05; printf b; read -r reply"}},
              Connection::Terminal);
  Printed printed;
  while (child.lookForWait() == Waiting::No && child.age() < 1min) {
    child.readSome(printed);
  }
  child.readRest(printed);
  CHECK(printed.output == "ab");
  CHECK(child.age() < 1min);
}

TEST_CASE("only a lone thread that reads is sure to wait") {
  const auto firstWaitOf = [](const std::string& script) {
    Child child({{"sh", "-c", script}}, Connection::Terminal);
    Printed printed;
    Waiting waiting = Waiting::No;
    while (waiting == Waiting::No && child.age() < 1min) {
      child.readSome(printed);
      waiting = printed.output.empty() ? Waiting::No : child.lookForWait();
    }
    return waiting;
  };
  CHECK(firstWaitOf("echo a; read -r reply") == Waiting::Surely);
  CHECK(firstWaitOf("sleep 600 & echo a; read -r reply") == Waiting::Seemingly);
}
#endif

TEST_CASE("once a program has taken input unseen, silence after a guess counts as waiting") {
  Settings settings;
  settings.command = {
      "sh", "-c",
      "stty -icanon min 0 time 0; echo a; until read -r x; do :; done; echo b; sleep 600"};
  const CueReader cueIn = [](std::string_view text) {
    return text.empty() ? Cue::Unknown : Cue::Guess;
  };
  std::atomic<bool> waitsUnseen = false;
  settings.givenTimeout = 2s;
  const auto peeker = startTalker(settings, waitsUnseen);
  REQUIRE(peeker->nextTurn(cueIn).stop.waits());
  peeker->type("");
  CHECK(peeker->nextTurn(cueIn).text == "b\n");
  CHECK(waitsUnseen);

  settings.givenTimeout = 1h;  // longer than a test may take
  CHECK(startTalker(settings, waitsUnseen)->nextTurn(cueIn).stop.waits());
}

TEST_CASE("a failed start is reported by its first error") {
  CHECK_THROWS_WITH(launchOnTerminal({{"true"}}, "/"), "cannot start \"true\": Is a directory");
}

}  // namespace guess::grade
