#include "grade/os/child.hpp"

#include <chrono>
#include <string>

#include "grade/grading.hpp"
#include "grade/report/report.hpp"
#include "support/catch.hpp"
#include "support/session.hpp"

namespace guess::grade {

using namespace std::chrono_literals;

TEST_CASE("a read gives all that a child printed, and then its exit") {
  Child child({"sh", "-c", "echo out; echo err >&2; exit 3"}, Connection::Pipes);
  Reading all;
  while (!child.exit() && child.age() < 1min) {
    const Reading reading = child.readBefore(1min);
    all.output += reading.output;
    all.errors += reading.errors;
  }
  CHECK(all.output == "out\n");
  CHECK(all.errors == "err\n");
  CHECK(child.exit().value().number == 3);
}

TEST_CASE("a read from a silent child lasts until the deadline") {
  Child sleeper({"sleep", "600"}, Connection::Terminal);
  CHECK(sleeper.readBefore(30ms, Sign::Reads).isSilence());
  CHECK(sleeper.age() >= 30ms);
  CHECK_FALSE(sleeper.exit());
}

#ifdef __linux__
TEST_CASE("a child on a terminal is seen to wait for input only once all its output is taken") {
  Child reader({"sh", "-c", "printf 50; read -r reply"}, Connection::Terminal);
  CHECK(reader.readBefore(1min, Sign::Reads).output == "50");
  CHECK(reader.readBefore(1min, Sign::Reads).isSilence());
  CHECK(reader.age() < 1min);
}
#endif

TEST_CASE("a solver that fails is not killed before it has said why") {
  Settings settings;
  settings.givenGames = 1;
  settings.command = {"sh", "-c", "echo 0; sleep 0.02; echo my last words >&2"};
  settings.timeout = 1min;
  settings.timeForLastWords = 1min;  // so that a stalled machine cannot lose the race
  CHECK(testing::contains(report(gradeSolver(settings), settings), "\n  my last words\n"));
}

}  // namespace guess::grade
