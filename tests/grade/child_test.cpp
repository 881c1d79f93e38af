#include "grade/os/child.hpp"

#include <chrono>

#include "support/catch.hpp"

namespace guess::grade {

using namespace std::chrono_literals;

TEST_CASE("a child that has exited leaves its output, its errors and its status") {
  Child child({"sh", "-c", "echo out; echo err >&2; exit 3"}, Connection::Pipes);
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
  Child child({"sh", "-c", "printf a; sleep 0.05; printf b; read -r reply"}, Connection::Terminal);
  Printed printed;
  while (!child.isSeenToWait() && child.age() < 1min) {
    child.readSome(printed);
  }
  child.readRest(printed);
  CHECK(printed.output == "ab");
  CHECK(child.age() < 1min);
}
#endif

}  // namespace guess::grade
