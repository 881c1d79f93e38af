#include "plan/plan.hpp"

#include <algorithm>
#include <chrono>
#include <iterator>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "options/option_values.hpp"
#include "scripted_program.hpp"
#include "support/catch.hpp"
#include "support/duel.hpp"
#include "support/text.hpp"

namespace guess::grade {
namespace {

using testing::gradeSettings;
using testing::Words;

std::set<Number> secretsOf(const Settings& settings) {
  std::set<Number> secrets;
  for (const Game& game : planGames(settings).games) {
    if (game.kind == Game::Kind::Secret) {
      REQUIRE(settings.range.contains(game.number));
      REQUIRE(secrets.insert(game.number).second);
    }
  }
  return secrets;
}

std::string refusalOf(const Words& arguments) {
  try {
    static_cast<void>(parseSettings(arguments));
  } catch (const UsageError& error) {
    return error.what();
  }
  return "";
}

}  // namespace

TEST_CASE(
    "the defaults are 1 to 1000, the fewest tries that suffice, and 2 s for a bot or 10 s for a "
    "turn") {
  CHECK(gradeSettings({}).range == Range{1, 1000});
  CHECK(gradeSettings({}).tries() == 10);
  CHECK(gradeSettings({}).timeout() == std::chrono::seconds(2));
  CHECK(gradeSettings({"--prompt=a"}).timeout() == std::chrono::seconds(10));
  CHECK(gradeSettings({"--prompt=a", "--tries=1000000000"}).tries() == 100'000);
  CHECK(gradeSettings({"--max=1023"}).tries() == 10);
  CHECK(gradeSettings({"--max=1024"}).tries() == 11);
  CHECK(gradeSettings({"--timeout=.25"}).timeout() == std::chrono::milliseconds(250));
}

TEST_CASE("an answer is split at its first equals sign, and its reply may be empty") {
  const Talk talk = gradeSettings({"--prompt=a", "--answer=x? = 1=2 ", "--answer=Enter="}).talk;
  CHECK(talk.answers.at(0).reply == "1=2");
  CHECK(talk.answers.at(1).reply.empty());
}

TEST_CASE("all that follows -- belongs to the program") {
  CHECK(parseSettings(Words{"--", "a", "--help", "--"}).command ==
        std::vector<std::string>{"a", "--help", "--"});
}

TEST_CASE("a refused command line names its cause") {
  for (const auto& [arguments, cause] : std::vector<std::pair<Words, std::string_view>>{
           {{}, "must follow --"},
           {{"--"}, "must follow --"},
           {{"python3", "solver.py"}, "must follow --"},
           {{"--lies=1", "--", "a"}, "--lies needs --tries"},
           {{"--secret=0", "--", "a"}, "outside the range"},
           {{"--secret=0", "--secret=1", "--", "a"}, "outside the range"},
           {{"--min=1001", "--", "a"}, "empty"},
           {{"--secret=1", "--devious=1", "--", "a"}, "cannot be combined"},
           {{"--hints=higher,", "--", "a"}, "--hints needs"},
           {{"--hints=correct", "--", "a"}, "--hints needs"},
           {{"--hints=１"}, "only plain letters work here"},
           {{"--timeout=２"}, "plain digits"},
           {{"--replies=a,b,c", "--", "a"}, "--replies needs --prompt"},
           {{"--prompt= \t", "--", "a"}, "--prompt needs the text"},
           {{"--prompt=\x1b[1mIs it", "--", "a"}, "control characters"},
           {{"--replies=h,l"}, "three different"},
           {{"--replies=h,l,y,"}, "three different"},
           {{"--replies=h,l, h"}, "three different"},
           {{"--replies=h,,y"}, "three different"},
           {{"--replies=h,l,\x03"}, "control characters"},
           {{"--replies=n,n,y", "--prompt=a", "--answer=b=c", "--", "a"}, "three different"},
           {{"--answer=a=b", "--", "a"}, "--answer needs --prompt"},
           {{"--answer=Again?"}, "a question, = and the reply"},
           {{"--answer= =n"}, "a question, = and the reply"},
           {{"--answer=a=h|l|y"}, "two different replies"},
           {{"--answer=a=h|"}, "two different replies"},
           {{"--answer=a=h|h"}, "two different replies"},
           {{"--answer=a=\x04"}, "control characters"},
           {{"--answer=Name=a", "--answer=name =b"}, "given twice"},
           {{"--answer=Round {}\nover=a", "--answer=round{} over=b"}, "given twice"},
           {{"--count={}", "--", "a"}, "--count needs --prompt"},
           {{"--count=guesses"}, "with {} for the count"},
           {{"--typo=a", "--typo=b"}, "only once"},
           {{"--cheat=liar", "--", "a"}, "--cheat needs --prompt"},
           {{"--cheat= "}, "--cheat needs the text"},
           {{"--devious=6", "--", "a"}, "from 1 to 5"},
           {{"--secret=3.5", "--", "a"}, "--secret 3.5 needs --cheat"},
           {{"--secret=-0.5", "--prompt=a", "--cheat=b", "--", "a"}, "-0.5 is outside the range"},
           {{"--secret=1001.5", "--prompt=a", "--cheat=b", "--", "a"}, "outside the range"},
           {{"--secret=3.25", "--", "a"}, "--secret needs"},
           {{"--again=y", "--", "a"}, "--again needs --prompt"},
           {{"--typo=x", "--", "a"}, "--typo needs --prompt"},
           {{"--typo= H", "--prompt=a", "--", "a"}, "one of the --replies"},
           {{"--typo=c", "--replies=H,L,C", "--prompt=a", "--", "a"}, "one of the --replies"},
           {{"--typo=x", "--prompt=a", "--lies=1", "--tries=9", "--", "a"}, "with --lies"},
           {{"--typo=\x04"}, "control characters"},
           {{"--class", "--", "a"}, "--class needs a path"},
           {{"--build=make", "--", "a"}, "--build needs --class"},
           {{"--reports=b", "--", "a"}, "--reports needs --class"},
           {{"--class=b", "--secret=1", "--", "a"}, "cannot be combined with --class"},
           {{"--games=0"}, "--games needs"},
           {{"--games=1", "--secret=1", "--secret=2", "--", "a"}, "fewer than the games chosen"},
           {{"--jobs=0", "--", "a"}, "--jobs"}}) {
    CHECK(testing::contains(refusalOf(arguments), cause));
  }
  for (const auto* time : {"0", "-1", "-0.5", "", ".", "1e3", "1,5", "0.0001", "1.2.3", ".+5",
                           ".-5", "1.+5", "3601"}) {
    CAPTURE(time);
    CHECK(testing::contains(refusalOf({"--timeout", time, "--", "a"}), "--timeout needs"));
  }
}

TEST_CASE("up to 1,024 numbers every secret is played, and the devious host too") {
  const Settings settings = gradeSettings({"--min=-23", "--max=1000"});
  CHECK(secretsOf(settings).size() == 1024);
  CHECK(planGames(settings).games.size() == 1024 + 5);
  CHECK_FALSE(planGames(settings).sampled);
}

TEST_CASE("both ends of the range are among the first three games") {
  const std::vector<Game> games = planGames(gradeSettings({"--max=100"})).games;
  CHECK(games[0].number == 1);
  CHECK(games[2].number == 100);
}

TEST_CASE("the devious games break their ties differently") {
  // On an odd range, the middle leaves two equal sides at every turn.
  const Settings settings = gradeSettings({"--max=1023"});
  std::set<Number> endings;
  for (const Game& game : planGames(settings).games) {
    if (game.kind == Game::Kind::Devious) {
      Random random = randomFor(game, settings);
      const auto host = hostFor(game, settings, random);
      REQUIRE(testing::duel(BinarySearchGuesser(settings.range), std::move(*host)) == 10);
      endings.insert(host->reveal());
    }
  }
  CHECK(endings.size() == 5);
}

TEST_CASE("a larger range gets its ends, its middle and a seeded sample") {
  CHECK(planGames(gradeSettings({"--max=1025"})).sampled);
  CHECK(secretsOf(gradeSettings({"--max=1025"})).size() == 1000);

  const std::set<Number> sample = secretsOf(gradeSettings({"--max=2000000001"}));
  for (const Number secret : {1, 2, 1'000'000'001, 2'000'000'000, 2'000'000'001}) {
    CHECK(sample.contains(secret));
  }
  CHECK(sample == secretsOf(gradeSettings({"--max=2000000001"})));
  CHECK(sample != secretsOf(gradeSettings({"--max=2000000001", "--seed=2"})));
}

TEST_CASE("--cheat adds every gap, and takes at most half of --games") {
  const auto planWith = [](std::string_view option) {
    return planGames(gradeSettings({"--max=100", "--prompt=a", "--cheat=b", option}));
  };
  const Plan full = planWith("--games=206");
  REQUIRE(full.games.size() == 100 + 5 + 101);
  CHECK_FALSE(full.sampled);
  CHECK(planWith("--secret=0.5").games == std::vector{full.games[105]});
  CHECK(planWith("--secret=100.5").games == std::vector{full.games[205]});

  CHECK(planWith("--games=205").sampled);
  CHECK_FALSE(planWith("--max=1024").sampled);
  CHECK(planWith("--max=5000").games.size() == 1000 + 5 + 1000);
  CHECK(planWith("--games=4").games == std::vector<Game>{{Game::Kind::Secret, 1},
                                                         {Game::Kind::Secret, 100},
                                                         {Game::Kind::Gap, 0},
                                                         {Game::Kind::Gap, 100}});
  CHECK(planWith("--games=1").games == std::vector<Game>{{Game::Kind::Secret, 1}});
}

TEST_CASE("a gap below zero is written as it is read") {
  for (const auto& [written, below] : {std::pair{"-0.5", -1}, {"-3.5", -4}, {"0.5", 0}}) {
    const Game game = gameWithSecretIn({"--secret", written});
    CHECK(game == Game{Game::Kind::Gap, below});
    CHECK(optionValueFor(game) == written);
  }
}

TEST_CASE("the games with a typo have their secrets a ninth of the way in, within --games") {
  CHECK(
      planGames(gradeSettings({"--prompt=a", "--typo=", "--games=3"})).games ==
      std::vector<Game>{{Game::Kind::Secret, 1}, {Game::Kind::Typo, 112}, {Game::Kind::Typo, 889}});
}

TEST_CASE("the games of two rounds have the secrets of the typos, in both orders") {
  const std::vector<Game> games =
      planGames(gradeSettings({"--max=100", "--prompt=a", "--again=y"})).games;
  REQUIRE(games.size() == 100 + 5 + 2);
  CHECK(games[105] == Game{Game::Kind::Again, 12});
  CHECK(games[105].secondSecret({1, 100}) == 89);
  CHECK(games[106] == Game{Game::Kind::Again, 89});
  CHECK(gradeSettings({"--prompt=a", "--again=y", "--typo=x", "--secret=5"}).chosenGames ==
        std::vector<Game>{{Game::Kind::Again, 5}});
}

TEST_CASE("only a grading with lies and with every secret leads to the walk") {
  CHECK(planGames(gradeSettings({"--max=1024", "--lies=1", "--tries=15"})).leadsToWalk);
  CHECK_FALSE(planGames(gradeSettings({"--max=1024"})).leadsToWalk);
  CHECK_FALSE(planGames(gradeSettings({"--secret=1", "--lies=1", "--tries=15"})).leadsToWalk);

  const Plan sample = planGames(gradeSettings({"--max=1025", "--lies=1", "--tries=15"}));
  CHECK(sample.games.size() == 1005);
  CHECK(sample.sampled);
  CHECK_FALSE(sample.leadsToWalk);
}

TEST_CASE("a scripted host follows its list, but gives no hint that fits no secret") {
  const Settings settings =
      gradeSettings({"--max=4", "--lies=1", "--tries=9", "--hints= Lower, lower ,LOWER"});
  Random random(1);
  const auto host = hostFor(settings.chosenGames.at(0), settings, random);
  CHECK(host->answer(2) == Hint::Lower);
  CHECK(host->answer(1) == Hint::Higher);  // Lower would be the second lie about 3 and 4
  CHECK(host->answer(4) == Hint::Lower);
  CHECK(host->answer(3) == Hint::Correct);
  CHECK(host->reveal() == 3);
}

TEST_CASE("a few games are the ends, the middle, an even spread and a devious game") {
  CHECK(secretsOf(gradeSettings({"--games=2"})) == std::set<Number>{1, 1000});
  CHECK(secretsOf(gradeSettings({"--games=3"})) == std::set<Number>{1, 500, 1000});

  const std::vector<Game> games = planGames(gradeSettings({"--max=103", "--games=14"})).games;
  REQUIRE(games.size() == 14);
  CHECK(games[0].number == 1);
  CHECK(games[1].number == 103);
  CHECK(games[2].number == 52);
  CHECK(Range{2, 11}.contains(games[3].number));
  CHECK(Range{53, 62}.contains(games[8].number));
  CHECK(Range{93, 102}.contains(games[12].number));
  CHECK(games[13].kind == Game::Kind::Devious);
  CHECK(games != planGames(gradeSettings({"--max=103", "--games=14", "--seed=2"})).games);

  Settings widest = gradeSettings({"--games=1000"});
  widest.range = testing::widestRange;
  CHECK(secretsOf(widest).size() == 999);
}

TEST_CASE("any limit is used up and kept, and the plan is a sample unless nothing is left out") {
  for (Count size = 1; size <= 12; ++size) {
    for (Count limit = 1; limit <= 20; ++limit) {
      CAPTURE(size, limit);
      Settings settings;
      settings.range = {-4, size - 5};
      settings.givenGames = limit;
      const Plan plan = planGames(settings);
      CHECK(std::ssize(plan.games) == std::min(limit, size + 5));
      CHECK(plan.sampled == (limit < size + 5));
      CHECK(secretsOf(settings).contains(-4));
      CHECK((limit < 4 || plan.games.back().kind == Game::Kind::Devious));
    }
  }
}

}  // namespace guess::grade
