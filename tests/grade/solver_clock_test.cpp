#include "grade/play/solver_clock.hpp"

#include <chrono>

#include "support/catch.hpp"

namespace guess::grade {

using namespace std::chrono_literals;

TEST_CASE("twelve pauses in a turn are free, so a program that asks for ever runs out of time") {
  SolverClock clock(2s);
  for (int pause = 0; pause < 100; ++pause) {
    clock.excusePause(500ms);
  }
  CHECK(clock.deadline() == 8s);
  clock.beginTurn(1ms);
  clock.excusePause(500ms);
  CHECK(clock.deadline() == 8501ms);
}

TEST_CASE("only the longest silence in a turn is free") {
  SolverClock clock(2s);
  for (const Duration silence : {300ms, 900ms, 900ms, 100ms}) {
    clock.excuseSilence(silence);
  }
  CHECK(clock.deadline() == 2900ms);
}

TEST_CASE("a drip of output is printing, but a burst and then silence is not") {
  SolverClock clock(2s);
  clock.noteOutput(0ms);
  clock.noteOutput(10ms);
  CHECK_FALSE(clock.keepsPrinting(2s));
  clock.noteOutput(1500ms);
  CHECK(clock.keepsPrinting(2s));
  clock.beginTurn(0ms);
  clock.noteOutput(1900ms);
  CHECK_FALSE(clock.keepsPrinting(2s));
}

}  // namespace guess::grade
