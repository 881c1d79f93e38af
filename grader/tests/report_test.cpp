#include "report/report.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "console/strings.hpp"
#include "guess/random.hpp"
#include "judge/scorecard.hpp"
#include "report/csv.hpp"
#include "report/excerpt.hpp"
#include "scripted_program.hpp"
#include "support/catch.hpp"
#include "support/effort.hpp"
#include "support/text.hpp"

namespace guess::grade {
namespace {

using testing::contains;

struct Attempt {
  Number secret = 0;
  std::vector<Number> guesses;
  Output last = testing::exits("");
};

// As if a full grading had played only these games.
std::string reportOn(const std::vector<Attempt>& attempts, testing::Words options = {"--max=15"}) {
  options.emplace_back("--prompt=Is it");
  Settings settings = testing::gradeSettings(options);
  Scorecard scorecard;
  for (const Attempt& attempt : attempts) {
    testing::Script script;
    for (const Number guess : attempt.guesses) {
      script.push_back(testing::waits(concat("Is it ", guess, "?")));
    }
    script.push_back(attempt.last);
    settings.chosenGames = {{Game::Kind::Secret, attempt.secret}};
    scorecard.games.push_back(settings.chosenGames.front());
    scorecard.results.push_back(testing::playScript(settings, script).result);
  }
  settings.chosenGames.clear();
  return report({settings, scorecard});
}

std::string frames(int count, std::string_view indent) {
  std::string text;
  for (int i = 1; i <= count; ++i) {
    text += concat(indent, "at step", i, "\n");
  }
  return text;
}

}  // namespace

TEST_CASE("a report has the two ends, and a game in which each wasted guess is marked") {
  std::vector<Number> stuck(99, 11);
  stuck.front() = 8;
  CHECK(reportOn({{1, {8, 4, 2, 1}}, {8, {8}}, {15, stuck}}) ==
        R"(FAIL 2 of 3 games passed
  finds: no, in 1 game. Secret 15: never found it
  quick, ends: yes
Only 3 of the 15 secrets were tried, in 3 of the games.
This secret fails: 15

Told "too high" each time:  8 4 2 1                       passes
Told "too low" each time:   8 11 11 11 11 11 11 11 11 11 11 ...  never found it
  binary search guesses:    8 12 14 15

The game with the secret 15:
     numbers that fit  its guess  reply
  1  1 to 15                   8  l (too low)
  2  9 to 15                  11  l (too low)
  3  12 to 15                 11  l (too low)   <- ruled out by reply 2
     and the same guess 20 more times
With its first guess that did not fit, it printed:
  Is it 11?
Your program failed: never found it. It was still wrong at guess 23.
Replay: guess-grade --max 15 --prompt 'Is it' --secret 15 -- program
)");
}

TEST_CASE("the guess furthest from the middle is marked only in a game that ran out of tries") {
  CHECK(contains(reportOn({{5, {7, 1, 3, 4, 5}}}), "1  l (too low)   <- the middle is 3\n"));
  CHECK_FALSE(contains(reportOn({{5, {7, 1}}}), "<-"));
  CHECK_FALSE(contains(reportOn({{1, {8, 4, 2}}}, {"--max=15", "--tries=2"}), "<-"));
}

TEST_CASE("the end of input is our doing, so its error is not shown") {
  const Settings settings = testing::gradeSettings({"--max=3", "--prompt=Is it", "--secret=2"});
  const Result result =
      testing::playScript(settings, {testing::waits("Is it 2?"), testing::waits("A?"),
                                     testing::waits("B?"), testing::exits("EOFError", 1)})
          .result;
  CHECK_FALSE(contains(report({settings, {.games = {result.game}, .results = {result}}}), "EOF"));
}

TEST_CASE("an end says how its game really ended, and has binary search only if that differs") {
  const std::string text = reportOn({{1, {8, 4, 2, 1}, testing::exits("", 3)}, {15, {9, 15}}});
  CHECK(contains(text, "8 4 2 1                       ended with status 3\n"));
  CHECK_FALSE(contains(text, "binary search"));
  CHECK_FALSE(contains(reportOn({{1, {}}, {15, {}}}), "each time"));
  CHECK(contains(reportOn({{1, {0, 8}}}, {"--max=15", "--tries=9"}), "With the lowest secret:"));
}

TEST_CASE("the shorter list of secrets is shown, and it has only those that were played") {
  CHECK(contains(
      reportOn({{1, {}}, {2, {}}, {4, {}}, {5, {5}}, {6, {6}}, {7, {7}}}),
      "Only 6 of the 15 secrets were tried, in 6 of the games.\nThese secrets fail: 1 to 2, 4\n"));
  CHECK(contains(reportOn({{1, {}}, {2, {2}}, {3, {}}}, {"--max=3"}), "This secret passes: 2\n"));
  CHECK_FALSE(contains(reportOn({{1, {}}, {2, {}}}), "These secrets"));
}

TEST_CASE("the game that is shown is of the commonest kind") {
  const std::string text =
      reportOn({{1, {8, 4}, testing::exits("Is it 1.5")}, {2, {8, 4}}, {3, {8, 4}}});
  CHECK(contains(text,
                 "  finds: no, in 3 games. Secret 2: ended too early\n"
                 "  quick, ends: no, since it found fewer than half of the secrets\n"));
  CHECK(contains(text, "Every failing game has 2 guesses.\n"));
  CHECK(contains(text, "The game with the secret 2:"));
  CHECK_FALSE(contains(reportOn({{2, {8}}, {3, {8, 4}}}), "Every failing"));
}

TEST_CASE("a report has all that was printed since the last reply, and only the answers met") {
  const Settings settings =
      testing::gradeSettings({"--max=3", "--prompt=Is it", "--secret=3", "--replies=n,n,y",
                              "--answer=Which?=h|l", "--answer=Name?=Al", "--answer=Again?=n"});
  const Result result =
      testing::playScript(settings, {testing::waits("Is it 2?"), testing::waits("Which?"),
                                     testing::waits("I give up. Again?")})
          .result;
  const std::string text = report({settings, {.games = {result.game}, .results = {result}}});
  CHECK(contains(text, "2  n, then l (too low)\n"));
  CHECK(contains(text, "  I give up. Again?\n"));
  CHECK(contains(text, " --answer 'Which?=h|l' --answer 'Again?=n' --secret 3 "));
}

TEST_CASE("--max is offered only if it was not given, and the top of the range fails") {
  const std::vector<Attempt> attempts{{1, {1}}, {1000, {50}}};
  CHECK(contains(reportOn(attempts, {}), "give --max"));
  CHECK_FALSE(contains(reportOn(attempts, {"--max=1000"}), "give --max"));
  CHECK_FALSE(contains(reportOn({{1, {50}}, {1000, {1000}}}, {}), "give --max"));
}

TEST_CASE("an excerpt keeps the message of a traceback whole, wherever that stands") {
  CHECK(excerptOf("Python", "Traceback\n" + frames(50, "  ") + "NameError\n", Keep::Error, 3) ==
        "Python, in part:\n  Traceback\n    at step50\n  NameError\n");
  CHECK(excerptOf("Java", "Exception\n" + frames(50, "\t"), Keep::Error, 2) ==
        "Java, in part:\n  Exception\n   at step50\n");
  CHECK(excerptOf("Node", "a.js:4\nf(x);\n  ^\n\nError\n" + frames(7, "  ") + "Node.js\n",
                  Keep::Error, 3) == "Node, in part:\n  a.js:4\n  Error\n  Node.js\n");
  CHECK(excerptOf("Flood", "1\n2\n3\n", Keep::Start, 2) == "Flood, in part:\n  1\n  2\n");
  CHECK(contains(excerptOf("Long", std::string(150, 'x') + "!", Keep::Error, 3), "x!\n"));
}

TEST_CASE("any report fits 24 rows of 80 columns, the lines to paste aside") {
  Random random(1);
  const std::vector<Output> endings{testing::exits(frames(99, "")),
                                    testing::waits(std::string(999, 'x') + " 5"),
                                    {frames(99, " "), {Stop::Kind::Crashed, 11}},
                                    {"\xff\xfe", {Stop::Kind::Busy}},
                                    {frames(99, ""), {Stop::Kind::Idle}}};
  for (int i = 0; i < testing::inFullOrElse(200, 20); ++i) {
    const Number high = i % 2 == 0 ? 30 : numberLimit;
    std::vector<Attempt> attempts;
    for (const Number secret : {Number{1}, Number{2}, Number{3}, Number{4}, high - 1, high}) {
      attempts.push_back({secret, {}, endings[static_cast<std::size_t>(random.pick({0, 4}))]});
      for (Count guesses = random.pick({0, 70}); guesses > 0; --guesses) {
        attempts.back().guesses.push_back(random.pick({0, high}));
      }
    }
    const std::string text = reportOn(attempts, {concat("--max=", high), "--tries=40"});
    CAPTURE(text);
    std::vector<std::string> lines = testing::linesOf(text);
    lines.pop_back();
    std::erase_if(lines, [](const std::string& line) { return line.starts_with("  --for "); });
    REQUIRE(lines.size() <= 24);
    for (const std::string& line : lines) {
      REQUIRE(line.size() <= 80);
    }
  }
}

TEST_CASE("no cell is a formula, whether the row is split at commas or at semicolons") {
  CHECK(csvLine({"=1", "a,b", "x;@y", "\"+2", "a-b"}) == "''=1,\"a,b\",x;''@y,\"''\"\"+2\",a-b\n");
}

}  // namespace guess::grade
