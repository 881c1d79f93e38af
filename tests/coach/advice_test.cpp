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

TEST_CASE("after cheating, the coach shows how the two ends crossed") {
  const auto closing = [](Words options, const std::string& answers) {
    options.insert(options.end(), {"--reverse", "--coach"});
    return play(options, answers).out;
  };
  CHECK(closing({}, "h\nl\nl\nh\nh\nh\n")
            .ends_with("high.\nlowEnd 38 has passed highEnd 37, so no number is left.\n"));
  for (const auto* strategy : {"--strategy=bisect", "--strategy=random", "--strategy=perfect"}) {
    CHECK(contains(closing({"--max=3", strategy}, "l\nl\nl\n"), "lowEnd 4 has passed highEnd 3,"));
  }
  CHECK(closing({"--min=-1000000000000000000", "--max=-1000000000000000000"}, "h\n")
            .ends_with("highEnd -1000000000000000001,\nso no number is left.\n"));
  CHECK(closing({"--max=1", "--lies=1"}, "h\n").ends_with("\n1 guess, and no number is left.\n"));
}

}  // namespace guess::testing
