#include "coach/halving.hpp"

#include <string>
#include <string_view>
#include <vector>

#include "coach/report.hpp"
#include "console/strings.hpp"
#include "guess/random.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"
#include "support/catch.hpp"
#include "support/session.hpp"
#include "support/text.hpp"

namespace guess::testing {
namespace {

constexpr std::string_view adviceToHalve = "Next time, always guess the middle";
constexpr std::string_view youHalved = "You always guessed near the middle";
constexpr std::string_view youHalvedAfterTip = "From the tip on, you guessed near the middle";
constexpr std::string_view bareMeaning =
    "\nTo guess the middle of what is left, each turn, is called";

std::string coachedRound(Words options, const std::string& input) {
  options.insert(options.end(), {"--coach", "--once"});
  return play(options, input).out;
}

// The rounds of a run, counted from 1, whose output has the sentence.
std::vector<int> roundsWith(std::string_view sentence, std::string_view out) {
  std::vector<int> rounds;
  int round = 1;
  for (const std::string& line : linesOf(std::string(out))) {
    if (contains(line, sentence)) {
      rounds.push_back(round);
    }
    if (contains(line, "play again?")) {
      ++round;
    }
  }
  return rounds;
}

// A player on 0 to 99 who counts up at first, and then keeps to the middle third.
struct RoughHalver {
  Number secret = 0;
  std::string input = {};
  Count guesses = 0;  // after those that count up
  bool won = false;
};

RoughHalver roughHalver(Number countsUpTo, Random& random) {
  RoughHalver player{.secret = random.pick({countsUpTo, 99})};
  for (Number guess = 0; guess < countsUpTo; ++guess) {
    player.input += concat(guess, "\n");
  }
  const Count patience = random.pick({1, 14});
  for (Range left{countsUpTo, 99}; !player.won && player.guesses < patience; ++player.guesses) {
    const Number guess = random.pick({left.low + left.size() / 3, left.high - left.size() / 3});
    player.input += concat(guess, "\n");
    player.won = guess == player.secret;
    left = guess < player.secret ? Range{guess + 1, left.high} : Range{left.low, guess - 1};
  }
  if (!player.won) {
    player.input += "give up\n";
  }
  return player;
}

}  // namespace

TEST_CASE("a round that near misses have lost gets no praise, and the reason in numbers") {
  const std::string out =
      coachedRound({"--devious", "--tries=7", "--seed=1"}, "50\n25\n10\n15\n20\n22\n23\n");
  CHECK(contains(out, "\n3 tries can cover 7 numbers, but your guess of 15 left 9 numbers.\n"));
  CHECK_FALSE(contains(out, youHalved));
}

TEST_CASE("a win in more guesses than binary search needs is told how many that is") {
  const std::string out = coachedRound({"--secret=97"}, "33\n56\n71\n81\n88\n92\n95\n97\n");
  CHECK(contains(out, "\nThe exact middle would have taken at most 7 guesses.\n"));
  CHECK_FALSE(contains(out, youHalved));
}

TEST_CASE("the end of three numbers is not near their middle") {
  CHECK_FALSE(contains(coachedRound({"--secret=27"}, "50\n24\n37\n28\n27\n"), "near the middle"));
  CHECK_FALSE(
      contains(coachedRound({"--min=1", "--max=5", "--secret=4"}, "2\n3\n4\n"), "near the middle"));
  for (Number high = 2; high <= 30; ++high) {
    CHECK_FALSE(isNearMiddle({0, high}, 0));
    CHECK_FALSE(isNearMiddle({0, high}, high));
  }
}

TEST_CASE("one guess, or guesses that cost nothing, get only the meaning of binary search") {
  CHECK(contains(coachedRound({"--secret=73"}, "50\ngive up\n"), bareMeaning));
  CHECK(contains(coachedRound({"--secret=50"}, "50\n"), bareMeaning));
  CHECK(contains(coachedRound({"--devious", "--max=7"}, "0\n"), bareMeaning));
}

TEST_CASE("the coach sees whether its tip was followed") {
  CHECK(contains(coachedRound({"--secret=73"}, "10\n20\n60\n80\n70\n75\n72\n73\n"),
                 youHalvedAfterTip));
  CHECK(contains(coachedRound({"--secret=73"}, "10\n20\n60\n61\n73\n"), adviceToHalve));
  CHECK(contains(coachedRound({"--secret=73"}, "10\n20\ngive up\n"), adviceToHalve));
}

TEST_CASE(
    "a player who halves is praised for a win in 3 to 7 guesses, and is never told to halve") {
  Random random(1);
  for (int trial = 0; trial < 600; ++trial) {
    const bool getsTip = trial % 2 == 1;  // then 98 numbers are left, which also take 7
    const RoughHalver player = roughHalver(getsTip ? 2 : 0, random);
    const std::string out = coachedRound({concat("--secret=", player.secret)}, player.input);
    CAPTURE(out);
    const bool deservesPraise = player.won && player.guesses >= 3 && player.guesses <= 7;
    REQUIRE(contains(out, youHalved) == (deservesPraise && !getsTip));
    REQUIRE(contains(out, youHalvedAfterTip) == (deservesPraise && getsTip));
    REQUIRE_FALSE(contains(out, adviceToHalve));
  }
}

TEST_CASE("a learner who improves is praised, and one who was lucky at first is advised") {
  const std::string better = play({"--coach", "--secret=5", "--secret=69"},
                                  "1\n2\n3\n4\n5\ny\n50\n75\n60\n65\n70\n67\n69\n")
                                 .out;
  CHECK(roundsWith(adviceToHalve, better) == std::vector{1});
  CHECK(roundsWith(youHalved, better) == std::vector{2});
  const std::string lucky =
      play({"--coach", "--secret=49", "--secret=10"}, "49\ny\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n").out;
  CHECK(roundsWith(adviceToHalve, lucky) == std::vector{2});
}

TEST_CASE(
    "in a run of several rounds, praise and advice each come once, in the first that earns it") {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<std::string> options{"--coach"};
    std::string input;
    std::vector<int> praised;
    std::vector<int> advised;
    for (int round = 1; round <= 5; ++round) {
      const bool countsUp = random.chance(1, 3);
      const RoughHalver player =
          countsUp ? RoughHalver{.secret = 3, .input = "0\n1\n2\n3\n"} : roughHalver(0, random);
      options.push_back(concat("--secret=", player.secret));
      input += player.input + "y\n";
      if (countsUp && advised.empty()) {
        advised = {round};
      }
      if (player.won && player.guesses >= 3 && player.guesses <= 7 && praised.empty()) {
        praised = {round};
      }
    }
    const std::string out = play({options.begin(), options.end()}, input).out;
    CAPTURE(out);
    REQUIRE(roundsWith(youHalved, out) == praised);
    REQUIRE(roundsWith(adviceToHalve, out) == advised);
    REQUIRE(roundsWith("binary search", out).at(0) == 1);
  }
}

TEST_CASE("a player who halves and runs out of tries is told that they were too few") {
  const std::string out = coachedRound({"--tries=3", "--secret=5"}, "50\n25\n12\n");
  CHECK(contains(out, youHalved));
  CHECK(contains(out, "\nIt can need 7 guesses for 100 numbers, so 3 tries were too few.\n"));
  CHECK(contains(coachedRound({"--tries=4", "--secret=5"}, "0\n1\n50\n25\n"),
                 "7 guesses for 98 numbers, so 2 tries were too few from there."));
  CHECK_FALSE(contains(coachedRound({"--tries=3", "--secret=5"}, "50\n49\n12\n"), "too few"));
  CHECK_FALSE(contains(coachedRound({"--tries=7", "--secret=97"}, "33\n56\n71\n81\n88\n92\n95\n"),
                       "too few"));
}

TEST_CASE("the lesson comes at the second poor guess of a round, and only then") {
  const std::string out = play({"--coach", "--secret=69"}, "1\n2\n3\n4\n5\n").out;
  CHECK(contains(out,
                 "guess: 2\nGuess higher\n\nTip: your 2 ruled out 1 of 98 numbers.\n"
                 "A guess in the middle always rules out at least half of the numbers left.\n"
                 "The middle of what is left is (3 + 99) / 2 = 51.\n"));
  CHECK(out.find("Tip:") == out.rfind("Tip:"));
}

TEST_CASE("in a round that cannot be won, the lesson is practice for the next") {
  const auto afterLesson = [](std::string_view tries) {
    return coachedRound({"--devious", tries, "--seed=1"}, "10\n20\n");
  };
  CHECK(contains(afterLesson("--tries=7"), "practice for the next round"));
  CHECK(contains(afterLesson("--tries=9"), "Tip:"));
  CHECK_FALSE(contains(afterLesson("--tries=9"), "practice"));
}

TEST_CASE("a poor guess that was lucky is called so") {
  CHECK(contains(
      halvingLesson({0, 99}, 95, {96, 99}, Stakes::RoundIsOpen),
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
  CHECK(namesItOnce({"--coach", "--secret=83", "--secret=49"}, "50\n75\n87\n81\n84\n83\ny\n49\n",
                    youHalved));
  CHECK(namesItOnce(twice, "83\n", adviceToHalve));
  CHECK(namesItOnce({"--coach", "--reverse"}, "h\ny\n", computerHalved));
  CHECK(namesItOnce({"--coach", "--reverse", "--strategy=random"}, "y\n", computerCouldHalve));
  CHECK_FALSE(contains(play({"--coach", "--reverse", "--lies=1"}, "y\n").out, "binary search"));
}

TEST_CASE("? shows the sum, before the tip and after it, and for the computer's own guess") {
  const std::string out = play({"--coach", "--secret=69"}, "?\n1\n2\n50\nHelp\n").out;
  CHECK(contains(out, "(0 + 99) / 2 = 49"));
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

TEST_CASE("the reason for a defeat calls the guess a guess") {
  CHECK(
      contains(coachedRound({"--devious", "--tries=7", "--seed=1"}, "10\n20\n60\n80\n90\n95\n97\n"),
               "\n6 tries can cover 63 numbers, but your guess of 10 left 89 numbers.\n"));
}

TEST_CASE("one number alone gets no lesson in halving, and no sum") {
  const std::string out = coachedRound({"--secret=1"}, "0\n2\n?\n1\n");
  CHECK_FALSE(contains(out, "(1 + 1)"));
  CHECK_FALSE(contains(out, "Tip:"));
  CHECK(contains(out, "\nThe only number left is 1.\n"));
  CHECK(contains(out, adviceToHalve));
}

TEST_CASE("a round with a slip is not said to have kept near the middle") {
  const std::string out =
      coachedRound({"--devious", "--max=14", "--tries=3", "--seed=284"}, "5\n9\n12\n");
  CHECK(contains(out, "First slip: guess 1 "));
  CHECK_FALSE(contains(out, youHalved));
  CHECK(contains(out, "The exact middle would have taken at most 4 guesses."));
}

}  // namespace guess::testing
