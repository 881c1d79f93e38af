#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/pty_game.hpp"
#include "support/text.hpp"

namespace guess::testing {

TEST_CASE("on a screen, a long message of the grader's is broken between words") {
  PtyGame grader("$0-grade --seed=x >/dev/null");
  grader.finish();
  const std::vector<std::string> lines = linesOf(grader.screen());
  REQUIRE(lines.size() == 2);
  CHECK(lines.front().size() <= 80);
}

}  // namespace guess::testing
