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

}  // namespace guess::grade
