#include "coach/halving.hpp"

#include <string>
#include <string_view>

#include "coach/report.hpp"
#include "guess/round.hpp"
#include "support/catch.hpp"
#include "support/session.hpp"

namespace guess::testing {

TEST_CASE("the lesson comes at the second poor guess of a round, and only then") {
  const std::string out = play({"--coach", "--secret=69"}, "1\n2\n3\n4\n5\n").out;
  CHECK(contains(out,
                 "guess: 2\nGuess higher\n\nTip: your 2 ruled out 1 of 98 numbers.\n"
                 "A guess in the middle always rules out at least half of the numbers left.\n"
                 "The middle of what is left is (3 + 99) / 2 = 51.\n"));
  CHECK(out.find("Tip:") == out.rfind("Tip:"));
}

TEST_CASE("a poor guess that was lucky is called so") {
  CHECK(contains(
      halvingLesson({0, 99}, 95, {96, 99}),
      "ruled out 96 of 100 numbers, by luck: with the other hint, it would\nhave been 5 numbers."));
}

TEST_CASE("the sum for the middle says when it was rounded") {
  CHECK(sumForMiddle({3, 98}).ends_with("(3 + 98) / 2 = 50, rounded down.\n"));
  CHECK(sumForMiddle({-7, -2}).ends_with("(-7 + -2) / 2 = -5, rounded down.\n"));
}

TEST_CASE("the first review of a run says what binary search is, once, and whether it was played") {
  const auto namesItOnce = [](const Words& options, const std::string& input,
                              std::string_view sentence) {
    const std::string out = play(options, input).out;
    return contains(out, sentence) && out.find("binary search") == out.rfind("binary search");
  };
  const Words twice{"--coach", "--secret=83", "--secret=83"};
  CHECK(namesItOnce(twice, "50\n60\n70\n80\n90\n85\n84\n83\ny\n83\n", adviceToHalve));
  CHECK(namesItOnce(twice, "50\n75\n87\n81\n84\n83\ny\n83\n", youHalved));
  CHECK(namesItOnce(twice, "83\n", adviceToHalve));
  CHECK(namesItOnce({"--coach", "--reverse"}, "h\ny\n", computerHalved));
  CHECK(namesItOnce({"--coach", "--reverse", "--strategy=random"}, "y\n", computerCouldHalve));
  CHECK_FALSE(contains(play({"--coach", "--reverse", "--lies=1"}, "y\n").out, "binary search"));
}

TEST_CASE("? shows the sum once the tip has been given, and for the computer's own guess") {
  const std::string out = play({"--coach", "--secret=69"}, "?\n1\n2\n50\nHelp\n").out;
  CHECK_FALSE(contains(out, "(0 + 99)"));
  CHECK(contains(
      out, "(51 + 99) / 2 = 75.\nType \"give up\" to end this round. To leave, type Ctrl-D.\n"));
  CHECK(contains(play({"--coach", "--reverse", "--forgiving"}, "h\n?\n").out,
                 "(1 + 49) / 2 = 25.\nTo leave, type q.\nIs it 25?"));
}

TEST_CASE("a guess that was ruled out is told by which hint") {
  CHECK(contains(play({"--coach", "--secret=69"}, "50\n75\n25\n").out,
                 "25 was already ruled out, by the hint \"higher\" after 50.\n"));
  Round round({0, 99}, 1);
  round.record(60, Hint::Lower);
  round.record(50, Hint::Lower);
  CHECK(alreadyRuledOut(round, 70).ends_with("hints \"lower\" after 60 and \"lower\" after 50.\n"));
  CHECK(alreadyRuledOut(round, 50).ends_with("hint \"lower\" after 50.\n"));
}

TEST_CASE("one poor guess in each round, or any number of them with lies, gets no lesson") {
  CHECK_FALSE(
      contains(play({"--coach", "--secret=5", "--secret=5"}, "1\n5\ny\n1\n5\n").out, "Tip:"));
  CHECK_FALSE(
      contains(play({"--coach", "--secret=69", "--lies=1"}, "1\n2\n3\n").out, "binary search"));
}

TEST_CASE("after the last try there is no next guess to name, but the review has the lesson") {
  const std::string out = play({"--coach", "--secret=69", "--tries=2"}, "1\n2\n").out;
  CHECK_FALSE(contains(out, "Tip:"));
  CHECK(contains(out, adviceToHalve));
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
