// What the coach says about a round, beyond its table.
#include <string>
#include <string_view>

#include "support/catch.hpp"
#include "support/session.hpp"

namespace guess::testing {

TEST_CASE("with lies, the totals add up with luck") {
  CHECK(contains(play({"--lies=1", "--coach", "--once", "--seed=20261226"},
                      "50\n75\n88\n82\n77\n76\n62\n68\n71\n")
                     .out,
                 "\n9 guesses: par 10.00, choices cost 1.00, luck saved 2.00\n"));
  CHECK(contains(play({"--devious", "--coach", "--max=0"}, "0\n").out, "choices cost 0.00\n"));
}

TEST_CASE("against the devious host, the coach shows where the round was lost") {
  const auto review = [](std::string_view tries, std::string_view host = "--devious") {
    return play({host, "--lies=1", tries, "--coach", "--once", "--seed=1"},
                "50\n25\n38\n44\n49\n73\n")
        .out;
  };
  CHECK(contains(review("--tries=10"), "lost at guess 4: after 44, "));
  CHECK_FALSE(contains(review("--tries=10"), "in time"));
  CHECK(contains(review("--tries=9"), "lost from the start"));
  CHECK_FALSE(contains(review("--tries=11"), "lost"));
  CHECK_FALSE(contains(review("--tries=9", "--secret=0"), "lost"));  // luck could still win it

  // Seven numbers take three guesses, so a fourth try forgives the first slip but not the second.
  const std::string twoRounds =
      play({"--devious", "--max=6", "--tries=4", "--coach"}, "0\n0\n0\n0\ny\n3\n").out;
  CHECK(contains(twoRounds, "lost at guess 2: "));
  CHECK(twoRounds.find("lost") == twoRounds.rfind("lost"));
}

}  // namespace guess::testing
