#include "grade/report/report.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "grade/play/bot_dialect.hpp"
#include "grade/play/referee.hpp"
#include "grade/report/first_mistake.hpp"
#include "support/catch.hpp"
#include "support/duel.hpp"
#include "support/pty_game.hpp"
#include "support/session.hpp"

namespace guess::grade {
namespace {

using testing::contains;
using testing::linesOf;

// Gives the replies.
std::string feed(std::string_view output, Referee& referee) {
  BotDialect dialect;
  dialect.hear(concat(output, "\n"));
  std::string replies;
  while (!referee.takesWaits() && !referee.decided()) {
    const std::optional<Move> move = dialect.nextMove();
    if (!move) {
      break;
    }
    const Response response = referee.judge(*move);
    if (const auto* hint = std::get_if<Hint>(&response)) {
      replies += dialect.reply(*hint) + "\n";
    }
  }
  return replies;
}

// A solver that prints `output` without reading, and exits with status 0.
Result refereed(Number secret, std::string_view output, const Settings& settings,
                std::string_view errors = "") {
  Referee referee({Game::Kind::Secret, secret}, settings);
  feed(output, referee);
  if (!referee.decided()) {
    CHECK(std::holds_alternative<Verdict>(referee.judge(Exited{0})));
  }
  Result result = referee.result();
  result.story.remains.log.add(errors);
  return result;
}

Scorecard scorecardOf(const std::vector<Result>& results, Count planned) {
  Scorecard scorecard;
  scorecard.results = results;
  scorecard.planned = planned;
  return scorecard;
}

}  // namespace

TEST_CASE("the referee accepts just the lines that guess --bot accepts, and replies alike") {
  const std::string longest = std::string(1022, '0') + "42";
  const std::vector<std::string> lines{"42",           "+042",       " 42\t\r", "\xEF\xBB\xBF 42",
                                       "\n\n42",       "41",         "43",      "0",
                                       "1001",         "-42",        "4 2",     "42.0",
                                       "1,000",        "42\r42",     "q",       longest,
                                       longest + "\r", "0" + longest};
  for (const std::string& line : lines) {
    CAPTURE(line);
    const auto game = testing::play({"--bot", "--min=1", "--max=1000", "--secret=42"}, line + "\n");
    const Settings settings;
    Referee referee({Game::Kind::Secret, 42}, settings);
    CHECK(feed(line, referee) == game.out);
    CHECK(referee.decided() == (game.status == ExitStatus::InvalidInput));
  }
}

TEST_CASE("the last try may win, and the one after it may not") {
  Settings settings;
  settings.givenTries = 2;
  CHECK(refereed(7, "1\n7\n", settings).passed());
  CHECK(refereed(7, "1\n2\n7\n", settings).verdict == Verdict::OutOfTries);
}

TEST_CASE("a pass gives the worst of all games, and the mean over the secrets") {
  Settings settings;
  settings.range = {1, 3};
  const std::vector<Result> results{refereed(1, "1\n", settings),
                                    refereed(2, "1\n2\n", settings),
                                    {{Game::Kind::Devious, 1}, Verdict::Passed, 3, 3, {}}};
  CHECK(report(scorecardOf(results, 3), settings) ==
        "PASS 3 of 3 games: worst 3, mean 1.50 guesses; optimum 2, 1.67\n");

  settings.lies = 1;
  settings.givenTries = 10;
  settings.range = {1, 100};
  Scorecard sample = scorecardOf(results, 3);
  sample.sampled = true;
  CHECK(report(sample, settings) ==
        "PASS 3 of 3 sampled games: worst 3, mean 1.50 guesses; optimum 10\n");
  settings.range = {1, 1025};
  CHECK(report(scorecardOf(results, 3), settings).ends_with("mean 1.50 guesses\n"));
}

TEST_CASE("a game with cheating counts in the total, but not in the worst or the mean") {
  const std::vector<Result> results{{{Game::Kind::Devious, 1}, Verdict::Passed, 3, 3, {}},
                                    {{Game::Kind::Cheating, 1}, Verdict::Passed, 9, 3, {}}};
  CHECK(report(scorecardOf(results, 2), {}).starts_with("PASS 2 of 2 games: worst 3, mean 3.00 "));
}

TEST_CASE("the longest report is plain text, names every kind of failure, and cuts a long game") {
  Settings settings;
  settings.range = testing::widestRange;
  settings.givenTries = 1000;
  settings.command = {"a b", "it's", "\x1b'"};
  std::string guesses;
  std::string noise;
  for (int i = 0; i < 999; ++i) {
    guesses += concat(-numberLimit + i, "\n");
    noise += i % 100 == 0 ? '\n' : static_cast<char>(i);
  }
  std::vector<Result> results{refereed(numberLimit, guesses + noise, settings, noise)};
  for (int verdict = 1; verdict <= static_cast<int>(Verdict::WrongCount); ++verdict) {
    results.push_back(
        {{Game::Kind::Secret, -numberLimit}, static_cast<Verdict>(verdict), 0, -numberLimit, {}});
  }
  const std::string text = report(scorecardOf(results, 1005), settings);
  CAPTURE(text);
  CHECK(testing::isPlainLines(text));
  CHECK(text.ends_with(R"~( -- 'a b' 'it'\''s' "$(printf '\033\047')")~"
                       "\n"));
  CHECK(contains(text, "  1 game: a wrong count of the guesses\n  989 games: not played"));
  CHECK(contains(text, "guess 1: "));
  CHECK(contains(text, "  ... 988 more\n  guess 994: "));
  CHECK(contains(text, "guess 999: "));
}

TEST_CASE(
    "failures are summed up as runs, and only those at the top of the default range suggest "
    "--max") {
  const Settings settings;
  const auto reportWhere = [&settings](Count step, const auto& fails) {
    std::vector<Result> results;
    for (Number secret = 1; secret <= 1000; secret += step) {
      const Verdict verdict = fails(secret) ? Verdict::OutOfTries : Verdict::Passed;
      results.push_back({{Game::Kind::Secret, secret}, verdict, 0, secret, {}});
    }
    return report(scorecardOf(results, 1000), settings);
  };
  const auto above100 = [](Number secret) { return secret > 100; };
  CHECK(contains(reportWhere(1, above100), "Of the secrets 1 to 1000, these fail: 101 to 1000\n"));
  CHECK(contains(reportWhere(1, above100), "--max 100\n"));
  CHECK(contains(reportWhere(333, above100),
                 "secrets tried in 1 to 1000, these fail: 334 to 1000\n"));
  CHECK(contains(reportWhere(333, above100), "a lower --max\n"));

  const std::string scattered = reportWhere(1, [](Number secret) { return secret % 100 < 2; });
  CHECK(contains(scattered, "these fail: 1, 100 to 101, 200 to 201, "));
  CHECK_FALSE(contains(scattered, "--max"));
  CHECK_FALSE(contains(reportWhere(1, [](Number /*secret*/) { return true; }), "--max"));
}

TEST_CASE("the grader's help fits a screen") {
  CHECK(linesOf(helpText()).size() < 24);
  for (const std::string& line : linesOf(helpText())) {
    CHECK(line.size() < 80);
  }
}

TEST_CASE("progress shows on stderr only if that is a terminal") {
  const std::string command = "$0-grade --max 3 --timeout 60 -- $0 --reverse --bot --max 3";
  testing::PtyGame watched(command + " >/dev/null");
  CHECK(watched.finish() == 0);
  CHECK(contains(watched.screen(), "game 8 of 8"));

  testing::PtyGame logged(command + " 2>&1 | cat");
  logged.finish();
  CHECK(logged.screen() == "PASS 8 of 8 games: worst 2, mean 1.67 guesses; optimum 2, 1.67\n");
}

TEST_CASE("a failure names the first guess that went wrong") {
  Settings settings;
  settings.range = {1, 100};
  const auto mistake = [&settings](Number secret, std::string_view guesses) {
    return firstMistake(refereed(secret, guesses, settings), settings);
  };
  CHECK(mistake(1, "50\n75\n88\n94\n97\n99\n100") ==
        "Guess 2 went wrong: 75 was already ruled out by guess 1.\n");
  CHECK(mistake(1, "50\n25\n12\n30") ==
        "Guess 4 went wrong: 30 was already ruled out by guess 2.\n");
  // Six tries settle 63 numbers, and five settle 31.
  CHECK(mistake(100, "37\n68\n69\n70\n71\n72\n73") ==
        "Guess 2 left 32 numbers, more than 5 tries can settle.\n");
  CHECK(mistake(100, "1\n2\n3\n3\n3\n3\n3") ==
        "Guess 1 left 99 numbers, more than 6 tries can settle.\n"
        "Guess 4 went wrong: 3 was already ruled out by guess 3.\n");
  CHECK(mistake(100, "1\n2").empty());  // it stopped with tries to spare

  settings.givenTries = 2;
  CHECK(mistake(100, "1\n2").empty());

  settings.lies = 1;
  settings.givenTries = 10;
  Result result{.game = {}, .verdict = Verdict::ExitedEarly, .story = {}};
  result.story.turns = {{1, 50, Hint::Lower}, {2, 50, Hint::Lower}, {3, 75, Hint::Lower}};
  CHECK(firstMistake(result, settings) ==
        "Guess 3 went wrong: 75 was already ruled out by guess 2.\n");
  // 99 numbers that can each take a lie need 10 guesses, although 7 would do without lies.
  result.verdict = Verdict::OutOfTries;
  result.story.turns = {{1, 1, Hint::Higher}};
  CHECK(firstMistake(result, settings) ==
        "Guess 1 left 99 numbers, more than 9 tries can settle with lies.\n");
}

}  // namespace guess::grade
