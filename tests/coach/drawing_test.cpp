#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "coach/number_line.hpp"
#include "coach/report.hpp"
#include "console/strings.hpp"
#include "guess/random.hpp"
#include "support/catch.hpp"
#include "support/duel.hpp"
#include "support/effort.hpp"
#include "support/session.hpp"

namespace guess::testing {
namespace {

std::string numberLine(const Round& round) { return NumberLine().draw(round, {}); }

// Each bar in the output of a game, with its two ends.
std::vector<std::string> picturesIn(const std::string& text) {
  std::vector<std::string> pictures;
  for (const std::string& line : linesOf(text)) {
    if (contains(line, " [") && !line.starts_with("Is it")) {
      pictures.push_back(line.substr(0, line.find("   ")));
    }
  }
  return pictures;
}

std::string drawn(Range range, Range possible) {
  Round round(range);
  round.record(possible.low - 1, Hint::Higher);
  round.record(possible.high + 1, Hint::Lower);
  return numberLine(round);
}

std::string reported(Range range, Number secret, const std::vector<Number>& guesses) {
  Round round(range);
  Review review(Yardstick::Average);
  for (const Number guess : guesses) {
    review.add(round.candidates(), guess);
    round.record(guess, GuessGame(secret).evaluate(guess));
  }
  return reportRound(review, Outcome::Won, Luck::Counts);
}

bool fitsScreen(const std::string& text) {
  const auto lines = linesOf(text);
  return isPlainLines(text) && std::all_of(lines.begin(), lines.end(), [](const std::string& line) {
           return line.size() <= 80;
         });
}

}  // namespace

TEST_CASE("the number line shows what is possible") {
  CHECK(drawn({0, 99}, {50, 74}) ==
        "0 [....................##########..........] 99   50 to 74: 25 left\n");
  CHECK(drawn({1, 10}, {3, 4}) == "1 [..##......] 10   3 to 4: 2 left\n");
  CHECK(drawn({7, 7}, {7, 7}) == "7 [#] 7   7 to 7: 1 left\n");
}

TEST_CASE("with lies, the number line shows how many each number implies") {
  Round round({1, 10}, 2);
  round.record(3, Hint::Higher);
  round.record(5, Hint::Higher);
  round.record(9, Hint::Lower);
  CHECK(numberLine(round) ==
        "1 [22.1.###.1] 10   7 left\n"
        "   1 to 2 need 2 lies; 4 needs 1 lie; 6 to 8 need no lie; 10 needs 1 lie\n");
  CHECK(keyToNumberLine(2, {}, std::nullopt) ==
        "(# = no lie, 1 to 2 = so many lies, . = ruled out)\n");
}

TEST_CASE("above 200 numbers, the number line zooms in") {
  const auto lastPicture = [](std::string_view max) {
    return picturesIn(play({"--coach", "--min=1", max, "--secret=5"}, "100\n11\n").out).back();
  };
  CHECK(lastPicture("--max=200") == "1 [##......................................] 200");
  CHECK(lastPicture("--max=201") == "1 [##########] 10");
}

TEST_CASE("the bar says when it first zooms in") {
  const std::string out = play({"--coach", "--max=9999", "--secret=0"}, "5000\n500\n50\n").out;
  CHECK(contains(out, "Guess lower\nFrom here on, the bar zooms in."));
  CHECK(out.find("zooms") > out.find("guess: 500\n"));
  CHECK(out.find("zooms") == out.rfind("zooms"));
}

TEST_CASE("however long the review is, the last screen of a win tells of it") {
  std::string wrongGuesses;
  for (int guess = 1; guess <= 25; ++guess) {
    const auto lines = linesOf(play({"--coach", "--secret=0"}, wrongGuesses + "0\n").out);
    const auto question = std::find_if(lines.begin(), lines.end(), [](const std::string& line) {
      return contains(line, "play again");
    });
    const auto screen = std::max(question - lines.begin() - 23, std::ptrdiff_t{0});
    CHECK(std::any_of(lines.begin() + screen, question, [](const std::string& line) {
      return contains(line, "Congratulations") || line == "You won: the number was 0.";
    }));
    wrongGuesses += "50\n";
  }
  CHECK_FALSE(contains(play({"--coach", "--secret=0"}, "50\n0\n").out, "You won"));
}

TEST_CASE("on a large range every useful guess changes the picture, and no other does") {
  Random random(1);
  for (int game = 0; game < inFullOrElse(300, 60); ++game) {
    const Range range{-100, 100 + (numberLimit >> random.pick({1, 60}))};
    const GuessGame host(random.pick(range));
    Round round(range);
    NumberLine line;
    std::string before = picturesIn(line.draw(round, {})).at(0);
    for (int turn = 0; turn < 70; ++turn) {
      const Range left = round.candidates().span();
      const Number guess =
          std::array{left.low, left.midpoint(), random.pick(left), left.high + 1}.at(
              static_cast<std::size_t>(random.pick({0, 3})));
      if (guess != host.secret()) {
        round.record(guess, host.evaluate(guess));
        const std::string picture = picturesIn(line.draw(round, {})).at(0);
        CAPTURE(before, guess, picture);
        REQUIRE((picture != before) == left.contains(guess));
        before = picture;
      }
    }
  }
}

TEST_CASE("each round starts with the whole range, and a run has one key") {
  const std::string out = play({"--coach", "--lies=1", "--max=999", "--secret=1", "--secret=1"},
                               "9\n9\n9\n1\ny\n500\n9\n")
                              .out;
  CHECK(contains(out, "(# = no lie, 1 = one lie, . = ruled out;\n win in "));
  CHECK(out.find("(# =") == out.rfind("(# ="));
  CHECK(picturesIn(out).at(2).ends_with("] 8"));
  CHECK(picturesIn(out).at(3).ends_with("] 999"));
}

TEST_CASE("with lies, every run is named, in both games") {
  CHECK(contains(play({"--devious", "--lies=1", "--coach", "--seed=11"}, "50\n33\n19\n11\n6\n").out,
                 "\n   0 to 5 need 1 lie; 7 to 10 need no lie; 12 to 18 need 1 lie\n"));
  CHECK(contains(play({"--reverse", "--lies=1", "--coach"}, "l\n").out,
                 "99 left, win in 9\n   1 to 49 need 1 lie; 51 to 100 need no lie\n"));
}

TEST_CASE("the eleven runs of five lies take four lines, and fit the screen at any range") {
  const auto runsNamed = [](Number step) {
    Round round({0, 11 * step}, 5);
    for (Number guess = 1; guess <= 10; ++guess) {
      round.record(guess * step, guess <= 5 ? Hint::Higher : Hint::Lower);
    }
    REQUIRE(round.candidates().runs.size() == 11);
    return NumberLine().draw(round, {.wordsOnly = true});
  };
  CHECK(linesOf(runsNamed(9)).size() == 1 + 4);
  CHECK(fitsScreen(runsNamed(9)));
  CHECK(fitsScreen(runsNamed(numberLimit / 11)));
}

TEST_CASE("with lies, a guess is called wasted only if it teaches nothing") {
  const auto scolded = [](const std::string& guesses) {
    return contains(play({"--coach", "--lies=1", "--devious", "--seed=1"}, guesses).out,
                    "was already");
  };
  CHECK_FALSE(scolded("10\n10\n"));
  CHECK(scolded("10\n10\n10\n"));
  CHECK(scolded("10\n10\n3\n"));
}

TEST_CASE("with lies there is a par exactly when the start is within reach") {
  const std::string within = play({"--coach", "--lies=2", "--min=1", "--max=256"}, "1\n").out;
  CHECK(contains(within, "par 14.00, choices cost 1.00"));
  CHECK_FALSE(contains(within, "No par"));
  const std::string beyond = play({"--coach", "--lies=2", "--min=0", "--max=256"}, "1\n").out;
  CHECK(contains(beyond, "1 guess, not found\nNo par: with 2 lies"));
}

TEST_CASE("drawings fit the screen at every range, and one number is still visible") {
  Random random(1);
  for (int i = 0; i < inFullOrElse(2000, 400); ++i) {
    const Range range{-(numberLimit >> random.pick({0, 60})), numberLimit >> random.pick({0, 60})};
    for (const Number last : {range.low, random.pick(range), range.high}) {
      const std::string line = drawn(range, {last, last});
      const std::string report = reported(range, last, {random.pick(range), range.low, last});
      CAPTURE(line, report);
      REQUIRE(contains(line, "#"));
      REQUIRE(fitsScreen(line));
      REQUIRE(fitsScreen(drawn(range, range)));
      REQUIRE(fitsScreen(report));
    }
  }
  CHECK(fitsScreen(NumberLine().draw(Round(widestRange), {}, 61)));
  CHECK(fitsScreen(reported(widestRange, -numberLimit, {1 - numberLimit, -numberLimit})));
}

TEST_CASE("the review tells skill from luck") {
  CHECK(reported({0, 99}, 69, {10, 55, 40, 75, 69}) == R"(
guess  possible   best      cost
   10  0 to 99    36 to 63  0.52
   55  11 to 99   42 to 68  0.00
   40  56 to 99   71 to 84  1.00
   75  56 to 99   71 to 84  0.00
   69  56 to 74   63 to 67  0.11
5 guesses: par 5.80, choices cost 1.63, luck saved 2.43
)");
  CHECK(reported({0, 99}, 99, {49, 74, 87, 93, 96, 98, 99})
            .ends_with("7 guesses: par 5.80, choices cost 0.00, bad luck cost 1.20\n"));
}

TEST_CASE("the first review of a run has a key to its words, and no other does") {
  const std::string out = play({"--coach", "--secret=1", "--secret=2"}, "1\ny\n2\nn\n").out;
  CHECK(out.find("Par:") < out.find("play again"));
  CHECK(out.find("Par:") == out.rfind("Par:"));
  CHECK(fitsScreen(
      concat(reportKey(Yardstick::Average), reportKey(Yardstick::WorstCase), keyToLuck)));
  CHECK_FALSE(contains(play({"--coach", "--devious", "--max=0"}, "0\n").out, "Luck:"));
}

TEST_CASE("the reverse game closes with its guesses beside the most that are needed") {
  const auto closing = [](std::string_view option, const std::string& answers) {
    const std::string out = play({"--reverse", "--coach", option}, answers).out;
    return linesOf(out.substr(0, out.find("I always guessed the middle"))).back();
  };
  CHECK(closing("--max=100", "h\ny\n") == "2 guesses: perfect play needs at most 7.");
  CHECK(closing("--lies=2", "y\n") == "1 guess: perfect play needs at most 13.");
  CHECK(closing("--max=1000000000000000000", "y\n") == "1 guess: perfect play needs at most 60.");
  CHECK(closing("--lies=4", "y\n").starts_with("No par: with 4 lies"));
  CHECK(closing("--max=100", "h\n") == "Thanks for playing! Goodbye!");
}

TEST_CASE("only a round that was won is said to have kept the win") {
  const auto praised = [](std::string_view tries, const std::string& guesses) {
    return contains(play({"--coach", "--devious", "--max=3", "--seed=3", tries}, guesses).out,
                    "kept");
  };
  CHECK(praised("--tries=3", "1\n2\n3\n"));
  CHECK_FALSE(praised("--tries=2", "1\n2\n"));
  CHECK_FALSE(praised("--tries=3", "1\n"));
}

TEST_CASE("a round of a million guesses gets a short review") {
  std::vector<Number> guesses(inFullOrElse(999'999U, 999U), 50);
  guesses.push_back(75);
  const std::string report = reported({0, 99}, 75, guesses);
  CHECK(linesOf(report).size() == 104);
  CHECK(report.ends_with(inFullOrElse(
      "  ... and 999900 more\n1000000 guesses: par 5.80, choices cost 999998.00, luck saved 3.80\n",
      "  ... and 900 more\n1000 guesses: par 5.80, choices cost 998.00, luck saved 3.80\n")));
}

TEST_CASE("a terminal that may be read aloud gets no marks") {
  const std::string out = play({"--coach", "--lies=1", "--seed=4", "--secret=69", "--secret=3"},
                               "50\n69\ny\n3\nn\n", {.wordsOnly = true})
                              .out;
  CHECK(contains(
      out, "higher\n   99 left, win in 9\n   0 to 49 need 1 lie; 51 to 99 need no lie\n(win in 9"));
  CHECK(contains(out, "guesses  rounds\n      1  1\n"));
  CHECK_FALSE(contains(out, "#"));
}

TEST_CASE("the histogram stays small, and shows a single round") {
  Tally tally;
  for (int i = 0; i < 5000; ++i) {
    tally.addWin(1, 0);
  }
  tally.addWin(1000, 0);
  const auto lines = linesOf(reportTally(tally, 5.8, {}));
  REQUIRE(lines.size() == 14);
  CHECK(lines[4] == "   1 to 100  5000    " + std::string(30, '#'));
  CHECK(lines[13] == "901 to 1000  1       #");
}

}  // namespace guess::testing
