#include "coach/halving.hpp"

#include <string>

#include "console/strings.hpp"
#include "support/catch.hpp"
#include "support/session.hpp"

namespace guess::testing {

TEST_CASE("the lesson comes at the second poor guess of a round, and only then") {
  const std::string out = play({"--coach", "--secret=69"}, "1\n2\n3\n4\n5\n").out;
  // 2 to 99 are 98 numbers, and 50 leaves at most the 49 above it. The middle of 3 to 99 is 51.
  CHECK(contains(out,
                 "guess: 2\nGuess higher\n\nTip: your 2 ruled out 1 of 98 numbers.\n"
                 "The middle, 50, was sure to rule out 49.\n"
                 "So guess the middle of what is left, now 51,"));
  CHECK(out.find("Tip:") == out.rfind("Tip:"));
  CHECK(contains(out, concat(halvingInOneSentence, "\nguess  possible")));
}

TEST_CASE("a poor guess that was lucky is called so") {
  CHECK(contains(halvingLesson({0, 99}, 95, {96, 99}),
                 "ruled out 96 of 100 numbers, by luck: it could have been just 5."));
}

TEST_CASE("one poor guess in each round, or any number of them with lies, gets no lesson") {
  CHECK_FALSE(contains(play({"--coach", "--secret=5", "--secret=5"}, "1\n5\ny\n1\n5\n").out,
                       "binary search"));
  CHECK_FALSE(
      contains(play({"--coach", "--secret=69", "--lies=1"}, "1\n2\n3\n").out, "binary search"));
}

TEST_CASE("after the last try there is no next guess to name, but the review has the lesson") {
  const std::string out = play({"--coach", "--secret=69", "--tries=2"}, "1\n2\n").out;
  CHECK_FALSE(contains(out, "Tip:"));
  CHECK(contains(out, halvingInOneSentence));
}

TEST_CASE("no guess in the middle half is poor, and each in the outer fifths is") {
  for (Number high = 0; high <= 120; ++high) {
    CAPTURE(high);
    CHECK_FALSE(isPoorGuess({0, high}, high / 4));
    CHECK_FALSE(isPoorGuess({0, high}, high - high / 4));
    CHECK(isPoorGuess({0, high}, high / 5 - 1));
    CHECK(isPoorGuess({0, high}, high - high / 5 + 1));
  }
}

}  // namespace guess::testing
