#include "judge/marks.hpp"

#include <string>
#include <vector>

#include "console/strings.hpp"
#include "judge/play_plan.hpp"
#include "judge/scorecard.hpp"
#include "options/game.hpp"
#include "options/settings.hpp"
#include "play/result.hpp"
#include "report/report.hpp"
#include "scripted_program.hpp"
#include "support/catch.hpp"
#include "support/text.hpp"

namespace guess::grade {
namespace {

// A grading on 1 to 9, whose typos have the secrets 2 and 8. Each game passes until a test spoils
// it.
struct Sheet {
  explicit Sheet(testing::Words options = {}) {
    options.insert(options.end(), {"--max=9", "--prompt=a", "--count={}", "--cheat=b", "--typo=x"});
    settings = testing::gradeSettings(options);
    scorecard = unplayedScorecard(settings);
    for (const Game& game : scorecard.games) {
      scorecard.results.push_back({.game = game, .secret = game.number, .steps = {{{1, 5}, {}}}});
    }
  }

  Result& resultOf(Game::Kind kind, Number number) {
    for (Result& result : scorecard.results) {
      if (result.game == Game{kind, number}) {
        return result;
      }
    }
    return scorecard.results.at(scorecard.results.size());
  }
  Result& secret(Number number) { return resultOf(Game::Kind::Secret, number); }
  Result& gapAbove(Number number) { return resultOf(Game::Kind::Gap, number); }
  Result& typo(Number number) { return resultOf(Game::Kind::Typo, number); }

  // Those that are lost, and with a question mark those that are unknown.
  [[nodiscard]] std::string marksMissed() const {
    std::vector<std::string> names;
    for (const Mark& mark : marksFor(scorecard, settings)) {
      if (mark.earned == Earned::No || mark.earned == Earned::Unknown) {
        names.push_back(concat(mark.name, mark.earned == Earned::No ? "" : "?"));
      }
    }
    return joined(names, " ");
  }
  [[nodiscard]] Standing standing() const { return standingWith(marksFor(scorecard, settings)); }

  Settings settings;
  Scorecard scorecard;
};

}  // namespace

TEST_CASE("each part of a game has its own mark") {
  Sheet sheet;
  CHECK(sheet.standing() == Standing::Pass);
  sheet.secret(3).count = Verdict::WrongCount;
  CHECK(sheet.marksMissed() == "count");
  CHECK(sheet.standing() == Standing::Fail);
  sheet.secret(3).speed = Verdict::TooSlow;
  CHECK(sheet.marksMissed() == "quick count");
  sheet.typo(2).ending = Verdict::BadEnd;
  CHECK(sheet.marksMissed() == "quick ends count");
  sheet.typo(8).search = Verdict::LostItsPlace;
  sheet.gapAbove(0).search = Verdict::MissedCheating;
  CHECK(sheet.marksMissed() == "quick ends count cheat typo");
}

TEST_CASE("a gap or a typo counts only if the secrets beside it were found") {
  Sheet sheet;
  sheet.secret(8).search = Verdict::NeverFound;
  sheet.typo(8).search = Verdict::NeverFound;
  sheet.gapAbove(7).search = Verdict::FalseAccusation;
  sheet.gapAbove(8).search = Verdict::FalseAccusation;
  CHECK(sheet.marksMissed() == "finds");
  sheet.gapAbove(9).search = Verdict::MissedCheating;
  CHECK(sheet.marksMissed() == "finds cheat");
  sheet.secret(2).search = Verdict::NeverFound;
  sheet.typo(2).search = Verdict::NeverFound;
  CHECK(sheet.marksMissed() == "finds cheat typo?");
}

TEST_CASE("a gap is also excused if it came down to a few numbers, of which one was missed") {
  Sheet sheet;
  sheet.secret(9).search = Verdict::WrongNumber;
  Result& gap = sheet.gapAbove(7);
  gap.search = Verdict::WrongNumber;
  gap.steps.back().before = {{8, 9}, 2};
  CHECK(sheet.marksMissed() == "finds");
  gap.steps.back().before = {{7, 8}, 2};
  CHECK(sheet.marksMissed() == "finds cheat");
  gap.steps.back().before = {{1, 9}, 9};
  CHECK(sheet.marksMissed() == "finds cheat");
}

TEST_CASE(
    "in a sample, a secret that was not played counts as found, or as unknown once another was "
    "missed") {
  Sheet sheet({"--games=5"});  // the secrets 1 and 9, the typos, and one gap
  sheet.typo(2).search = Verdict::NoGuess;
  CHECK(sheet.marksMissed() == "typo");
  sheet.secret(9).search = Verdict::NoGuess;
  CHECK(sheet.marksMissed() == "finds typo?");
}

TEST_CASE("a sample with no room for all the games of a check does not give its mark") {
  CHECK(Sheet({"--games=1"}).marksMissed() == "cheat? typo?");
  CHECK(Sheet({"--games=2"}).marksMissed() == "cheat? typo?");
  CHECK(Sheet({"--games=3"}).marksMissed() == "cheat?");
  CHECK(Sheet({"--games=4"}).marksMissed().empty());
}

TEST_CASE("with fewer than half of the secrets found, every mark is lost") {
  Sheet sheet;
  for (const Number secret : {1, 3, 4, 5}) {
    sheet.secret(secret).search = Verdict::NoGuess;
  }
  CHECK(sheet.marksMissed() == "finds");
  sheet.secret(6).search = Verdict::NoGuess;
  CHECK(sheet.marksMissed() == "finds quick ends count cheat typo");
}

TEST_CASE("a mark whose games were not all played is unknown") {
  Sheet sheet;
  sheet.scorecard.results.pop_back();
  CHECK(sheet.marksMissed() == "cheat?");
}

TEST_CASE("an honest game that stops at a question leaves every mark unknown") {
  Sheet sheet;
  sheet.gapAbove(3).search = Verdict::MissedCheating;
  sheet.gapAbove(3).stop = {Stop::Kind::Unanswered};
  CHECK(sheet.marksMissed() == "cheat");
  sheet.secret(7).search = Verdict::NoGuess;
  sheet.secret(7).stop = {Stop::Kind::Unanswered};
  CHECK(sheet.marksMissed() == "finds? quick? ends? count? cheat? typo?");
  CHECK(sheet.standing() == Standing::Unclear);
}

TEST_CASE("with no guess at all, it is unclear if the program ended well or was typed to") {
  Sheet sheet;
  for (Result& result : sheet.scorecard.results) {
    result = {.game = result.game, .search = Verdict::NoGuess, .stop = {Stop::Kind::Exited, 1}};
  }
  CHECK(sheet.standing() == Standing::Fail);
  sheet.settings.talk.answers = {{"Name?", "Al"}};
  sheet.secret(1).questionsMet = {"Name?"};
  CHECK(sheet.standing() == Standing::Unclear);
  sheet.secret(1).questionsMet = {};
  sheet.secret(1).stop = {Stop::Kind::Exited, 0};
  CHECK(sheet.standing() == Standing::Unclear);
}

TEST_CASE("what follows a reply that we made up is no evidence, but for the right guess again") {
  Sheet sheet;
  Result& doubtful = sheet.secret(4);
  doubtful.lastQuestion = {"More?", "n", true};
  CHECK(sheet.marksMissed() == "ends?");
  doubtful.ending = Verdict::BadEnd;
  doubtful.count = Verdict::NoCount;
  CHECK(sheet.marksMissed() == "ends? count?");
  CHECK(sheet.standing() == Standing::Unclear);
  doubtful.count = Verdict::WrongCount;
  CHECK(sheet.standing() == Standing::Fail);
  doubtful.ending = Verdict::AskedAgain;
  CHECK(sheet.marksMissed() == "ends count");
  sheet.scorecard.programIsRandom = true;
  CHECK(sheet.marksMissed() == "ends? count");
}

TEST_CASE("a second round costs only its own mark, and only for a fault that is new") {
  Sheet sheet({"--again=y"});
  Result& second = sheet.resultOf(Game::Kind::Again, 2);
  second.isSecondRound = true;
  second.ending = Verdict::BadEnd;
  CHECK(sheet.marksMissed().empty());
  second.count = Verdict::WrongCount;
  CHECK(sheet.marksMissed() == "again");
  sheet.secret(5).count = Verdict::WrongCount;
  CHECK(sheet.marksMissed() == "count");
  second.search = Verdict::NeverFound;
  CHECK(sheet.marksMissed() == "count again");
  sheet.secret(8).search = Verdict::NeverFound;  // its second secret
  CHECK(sheet.marksMissed() == "finds count");
}

TEST_CASE(
    "no second round is no evidence if it waited at a question that does not name our reply") {
  Sheet sheet({"--again=y"});
  Result& game = sheet.resultOf(Game::Kind::Again, 2);
  game.search = Verdict::NoSecondRound;
  CHECK(sheet.marksMissed() == "again");
  game.lastQuestion = {"More? (y/n)", "y"};
  CHECK(sheet.marksMissed() == "again");
  game.lastQuestion = {"More? (yes/no)", "y"};
  CHECK(sheet.marksMissed() == "again?");
  sheet.settings.own.isStrict = true;
  CHECK(sheet.marksMissed() == "again");
}

TEST_CASE("a report lists every mark on one screen, however many are lost") {
  Sheet sheet({"--again=y", "--timeout=1234.567"});
  for (Result& result : sheet.scorecard.results) {
    result.stop = {Stop::Kind::Busy};
    result.lastWords = "a\nb\nc\n";
    result.steps.resize(9, result.steps.back());
    if (!result.game.isPlain()) {
      result.search = Verdict::NoGuess;
    }
    result.isSecondRound = result.game.kind == Game::Kind::Again;
  }
  sheet.secret(5).search = Verdict::NoGuess;
  sheet.secret(1).speed = Verdict::TooSlow;
  sheet.secret(1).ending = Verdict::BadEnd;
  sheet.secret(1).count = Verdict::NoCount;
  const bool gameFits = GENERATE(true, false);
  if (!gameFits) {
    sheet.secret(5).lastQuestion = {"More?", std::string(800, 'n')};
  }
  const std::string text = report({sheet.settings, sheet.scorecard});
  CHECK(testing::contains(text, "The game with the secret 5") == gameFits);
  CHECK(testing::contains(text, "--secret 5 -- "));
  for (const std::string& name : markNames(sheet.settings)) {
    CHECK(testing::contains(text, concat("\n  ", name, ": no, in ")));
  }
  CHECK(testing::linesOf(text.substr(0, text.find("Replay: "))).size() <= 24);
}

}  // namespace guess::grade
