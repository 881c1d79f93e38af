#include "play/games.hpp"

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "console/strings.hpp"
#include "judge/doubts.hpp"
#include "play/program.hpp"
#include "play/result.hpp"
#include "scripted_program.hpp"
#include "support/catch.hpp"

namespace guess::grade {
namespace {

using testing::exits;
using testing::PlayedScript;
using testing::Script;
using testing::waits;

// On 1 to 3, so with two tries.
PlayedScript talk(std::vector<std::string_view> options, Script script) {
  options.insert(options.begin(), {"--max=3", "--prompt=Is it"});
  return testing::playScript(testing::gradeSettings(options), std::move(script));
}

Verdict verdictOn(std::vector<std::string_view> options, Script script) {
  return talk(std::move(options), std::move(script)).result.verdict();
}

std::string typedInPass(std::vector<std::string_view> options, Script script) {
  const PlayedScript played = talk(std::move(options), std::move(script));
  return played.result.passed() ? played.typed : "it failed after " + played.typed;
}

// The secret 2 is found at once, and these turns follow.
PlayedScript afterRightGuess(Script script, std::vector<std::string_view> options = {}) {
  script.insert(script.begin(), waits("Is it 2?\nYour reply: "));
  options.emplace_back("--secret=2");
  return talk(options, script);
}

bool endsInDoubt(Script script, std::vector<std::string_view> options = {}) {
  const Result result = afterRightGuess(std::move(script), std::move(options)).result;
  return doubtAboutEnding(result, {}).has_value();
}

PlayedScript botGame(Script script) {
  return testing::playScript(testing::gradeSettings({"--max=3", "--secret=3"}), std::move(script));
}

}  // namespace

TEST_CASE("each turn gets one reply, to its last guess") {
  CHECK(typedInPass({"--secret=3"}, {waits("I ask: Is it 1?\nIs it 2.0?"),
                                     waits("Is it 2? No.\nIs it: 1) high\nIs it 3?"),
                                     exits("Is it 2?\nIs it 3?")}) == "l;y;");
}

TEST_CASE("a guess fails if it is not whole, or too large to hold") {
  CHECK(verdictOn({"--secret=1"}, {waits("Is it 1.5?")}) == Verdict::NotANumber);
  CHECK(verdictOn({"--secret=1"}, {waits("Is it 99999999999999999999?")}) == Verdict::OutOfRange);
}

TEST_CASE("a guess outside the range gets its true reply, and uses a try") {
  const PlayedScript played =
      talk({"--secret=1"}, {waits("Is it 0?"), waits("Is it 4?"), waits("Is it 1?")});
  CHECK(played.typed == "l;h;y;");
  CHECK(played.result.strayGuess == 0);
  CHECK(played.result.verdict() == Verdict::TooSlow);
  CHECK(typedInPass({"--secret=1"}, {waits("Is it 0?"), waits("Is it 1?")}) == "l;y;");
}

TEST_CASE("past its tries, a game goes on until it has gone round in a circle for 20 guesses") {
  const auto resultAfter = [](std::size_t repeats, std::string_view tries) {
    Script script(1 + repeats, waits("Is it 1?"));
    script.insert(script.end(), {waits("Is it 2?"), waits("Is it 2?"), waits("Is it 3?")});
    return talk({"--secret=3", tries}, script).result;
  };
  CHECK(resultAfter(19, "--tries=2").verdict() == Verdict::TooSlow);
  CHECK(resultAfter(19, "--tries=2").guesses() == 23);
  CHECK(resultAfter(20, "--tries=2").verdict() == Verdict::NeverFound);
  CHECK(resultAfter(20, "--tries=24").passed());
}

TEST_CASE("a circle may have several guesses, and guesses that only wander are none") {
  const auto resultAfter = [](const std::string& digits) {
    Script script;
    for (const char digit : digits + "9") {
      script.push_back(waits(concat("Is it ", digit, "?")));
    }
    return talk({"--max=9", "--secret=9"}, script).result;
  };
  CHECK(resultAfter("8123123123123123123123123").verdict() == Verdict::NeverFound);
  CHECK(resultAfter("8314152653587323846264338").verdict() == Verdict::TooSlow);
}

TEST_CASE("once no number fits, 20 guesses end the game even if they are no circle") {
  Script runsAway;
  for (int guess = 1; guess > -99; --guess) {
    runsAway.push_back(waits(concat("Is it ", guess, "?")));
  }
  CHECK(talk({"--cheat=Liar", "--secret=0.5"}, runsAway).result.guesses() == 22);
}

TEST_CASE("past its tries, a game ends at guess 1,000") {
  Script counting;
  for (int guess = 1; guess <= 1001; ++guess) {
    counting.push_back(waits(concat("Is it ", guess, "?")));
  }
  CHECK(verdictOn({"--max=2000", "--secret=1000"}, counting) == Verdict::TooSlow);
  CHECK(verdictOn({"--max=2000", "--secret=1001"}, counting) == Verdict::NeverFound);
}

TEST_CASE("a turn with no guess gets its answers one by one, for as long as it is silent") {
  const std::vector<std::string_view> options{"--secret=2", "--answer=low=1", "--answer=high=3"};
  CHECK(typedInPass(options, {waits("low and high: "), waits("\n"), waits("Is it 2? low")}) ==
        "1;3;y;");
  const PlayedScript unknown = talk(options, {waits("low and high: "), waits("Name? ")});
  CHECK(unknown.typed == "1;");
  CHECK(unknown.result.stop.kind == Stop::Kind::Unanswered);
  CHECK(unknown.result.stalled());
  CHECK(talk(options, Script(99, waits("low?"))).result.stalled());
}

TEST_CASE("a two-step answer fits the last guess, even in a menu") {
  const std::vector<std::string_view> options{"--secret=3", "--replies=n,n,y",
                                              "--answer=too high=1|2"};
  CHECK(typedInPass(options, {waits("Is it 2?"), waits("Is it: 1) too high 2) too low"),
                              waits("Is it 3?")}) == "n;2;y;");
  CHECK(verdictOn(options, {waits("Is it 3?"), waits("too high?")}) == Verdict::AskedAgain);
  CHECK(verdictOn({"--secret=3", "--replies=n,n,y", "--answer=too high=1|2", "--typo=x"},
                  {waits("Is it 3?"), waits("too high?")}) == Verdict::LostItsPlace);
}

TEST_CASE("after a typo, a new guess gets its reply, and any other turn the one that is owed") {
  const std::vector<std::string_view> options{"--secret=3", "--typo=x",
                                              "--answer=Enter=", "--count={} tries"};
  const Output one = waits("Is it 1?");
  const Output two = waits("Is it 2?");
  const Output three = waits("Is it 3?");
  CHECK(typedInPass(options, {one, two, two, three}) == "l;x;l;y;");
  CHECK(typedInPass(options, {one, two, three}) == "l;x;y;");
  CHECK(typedInPass(options, {one, two, waits("h or l, Enter"), three}) == "l;x;l;y;");
  CHECK(verdictOn(options, {one, two, one, three}) == Verdict::LostItsPlace);
  CHECK(typedInPass(options, {three, three}) == "x;y;");
  CHECK(typedInPass(options, {three, waits("")}) == "x;y;");
  CHECK(verdictOn(options, {waits("Is it 3?"), exits("Got it")}) == Verdict::NoGuess);
}

TEST_CASE("a guess after which the program ends is a statement") {
  CHECK(typedInPass({"--secret=3"}, {waits("Is it 2?"), exits("Is it 3")}) == "l;");
  CHECK(verdictOn({"--secret=3"}, {waits("Is it 2?"), exits("Is it 1")}) == Verdict::WrongNumber);
  CHECK(verdictOn({"--secret=3"}, {waits("Is it 2?"), exits("Is it 3", 1)}) == Verdict::BadEnd);
}

TEST_CASE("a later guess that closes in a new way may be a statement, however many numbers fit") {
  const std::vector<std::string_view> options{"--secret=3", "--prompt=It is", "--count={} tries",
                                              "--answer=More?=2"};
  const Output one = waits("Is it 1?\nTry 1: ");
  const Output two = waits("Is it 2?");
  CHECK(typedInPass(options, {one, waits("Is it 3? Yes, 2 tries.\nAgain?"), one}) == "l;y;");
  CHECK(typedInPass(options, {one, waits("Is it 3? Yes, 2 tries. More?")}) == "l;2;");
  CHECK(typedInPass(options, {two, waits("It is 3, in 2 tries. Again?"), two}) == "l;y;");
  CHECK(typedInPass(options, {two, waits("It is 3. Attempts: 2. Again?"), two}) == "l;y;");
  CHECK(verdictOn(options, {one, waits("Is it 2? Yes. More?")}) == Verdict::WrongNumber);
  CHECK(verdictOn(options, {one, waits("Is it 2? Yes.\nEnter")}) == Verdict::WrongNumber);
  CHECK(
      talk(options, {one, waits("Is it 2? Yes.\nEnter")}).result.lastWords.starts_with("Is it 2"));
  // These are questions: as before but for digits, and asked again.
  CHECK(verdictOn(options, {one, waits("Is it 3?\nTry 2: "), one}) == Verdict::AskedAgain);
  const Output asks = waits("It is 3!\nRight?");
  CHECK(verdictOn(options, {two, asks, asks}) == Verdict::AskedAgain);
}

TEST_CASE("only a number that may have been stated may be left out of the count") {
  const auto countIn = [](Script script) {
    script.insert(script.begin(), waits("Is it 2?"));
    return talk({"--secret=3", "--count={} tries"}, script).result.count;
  };
  CHECK(countIn({exits("Is it 3. 1 tries")}) == Verdict::Passed);
  CHECK(countIn({waits("Is it 3. 1 tries\nEnter")}) == Verdict::Passed);
  CHECK(countIn({exits("Is it 3. 0 tries")}) == Verdict::WrongCount);
  CHECK(countIn({exits("Is it 3. 3 tries")}) == Verdict::WrongCount);
  CHECK(countIn({waits("Is it 3?"), exits("1 tries")}) == Verdict::WrongCount);
  CHECK(countIn({waits("Is it 3?"), exits("Attempts: 1")}) == Verdict::NoCount);
  CHECK(countIn({waits("Is it 3?"), exits("Found")}) == Verdict::NoCount);
  // Our y has begun a new game, whose first guess is no count.
  CHECK(countIn({waits("Is it 3. Again?"), waits("Is it 2?")}) == Verdict::NoCount);
}

TEST_CASE("an answer from before the first guess is not used after the right one") {
  const PlayedScript played = talk({"--secret=2", "--answer=Menu=1", "--answer=Name=Al"},
                                   {waits("Menu"), waits("Is it 2?"), waits("Menu")});
  CHECK(played.typed == "1;y;n;");
  CHECK(played.result.passed());
  CHECK(played.result.questionsMet == std::set<std::string>{"Menu"});
}

TEST_CASE("after the n, it may open a new game but not ask the right guess again") {
  const Output two = waits("Is it 2?");
  const Output three = waits("Is it 3?");
  CHECK(verdictOn({"--secret=3"}, {two, three, waits("Got it"), three}) == Verdict::AskedAgain);
  CHECK(verdictOn({"--secret=3"}, {two, three, waits("Got it"), two}) == Verdict::Passed);
  CHECK(verdictOn({"--secret=2"}, {two, waits("Got it"), two}) == Verdict::Passed);
}

TEST_CASE("an ending is in doubt unless the n ends it well, or is never read") {
  const Output again = waits("Again?");
  CHECK_FALSE(endsInDoubt({again}));
  CHECK(endsInDoubt({again, again}));
  CHECK(endsInDoubt({again, exits("ValueError", 1)}));
  CHECK_FALSE(endsInDoubt({again, {"", {.kind = Stop::Kind::Idle, .ignoredInput = true}}}));
}

TEST_CASE("a program that reads in silence until its input ends may end well") {
  CHECK_FALSE(endsInDoubt({waits("Got it"), waits(""), exits("Bye")}));
  CHECK(endsInDoubt({waits("Got it"), waits(""), exits("EOFError", 1)}));
  CHECK(endsInDoubt({waits(""), waits("Again?"), exits("")}));
}

TEST_CASE("a bad end after the sheet's answer is in doubt, unless the question names that reply") {
  const std::vector<std::string_view> options{"--answer=Again?=n"};
  const Output newGame = waits("Is it 1?");
  CHECK(endsInDoubt(Script(99, waits("Again?")), options));
  CHECK(endsInDoubt({waits("Again? (yes/no)"), newGame}, options));
  CHECK(endsInDoubt({waits("Again? (1/2)"), exits("ValueError", 1)}, options));
  CHECK(endsInDoubt({waits("Again?"), waits(""), waits(""), exits("EOFError", 1)}, options));
  CHECK_FALSE(endsInDoubt({waits("Again? (yes/no)")}, options));
  CHECK_FALSE(endsInDoubt({waits("Again? (y/n)"), newGame}, options));
  CHECK_FALSE(endsInDoubt({waits("Again? (y/n)"), exits("", 3)}, options));
}

TEST_CASE("after the right guess, a question with no answer gets n, and then the end of input") {
  const PlayedScript played =
      afterRightGuess({waits("Again?"), waits("Bye.\nMore? "), waits("Is it 1?"), waits("")},
                      {"--answer=Again?=no"});
  CHECK(played.result.passed());
  CHECK(played.typed == "y;no;n;END;END;");
  CHECK(played.result.lastQuestion.value().words == "More?");
  CHECK(afterRightGuess({waits("y\n")}).result.lastQuestion.value().words.empty());
  CHECK(afterRightGuess(Script(99, waits("More?"))).result.verdict() == Verdict::BadEnd);

  const Result crash = afterRightGuess({waits("A?"), waits("B?"), exits("EOFError", 1)}).result;
  CHECK(crash.verdict() == Verdict::BadEnd);
  CHECK(crash.lastWords == "A?\nB?\n");
}

TEST_CASE("after the right guess, it may name the number again but not ask") {
  const auto verdictAfter = [](const Output& turn, std::string_view option = "--seed=1") {
    return afterRightGuess({turn}, {option}).result.verdict();
  };
  CHECK(verdictAfter(waits("Is it 2?")) == Verdict::AskedAgain);
  CHECK(verdictAfter(waits("Pardon?\nIs it 2?\nYour reply: ")) == Verdict::AskedAgain);
  CHECK(verdictAfter(waits("Is it 3?")) == Verdict::AskedAgain);
  CHECK(verdictAfter(exits("Is it 3?")) == Verdict::OutputAfter);
  CHECK(verdictAfter(waits("Is it 2? Yes.\nPress Enter")) == Verdict::Passed);
  CHECK(verdictAfter(waits("It is 2!"), "--prompt=It is") == Verdict::Passed);
  CHECK(verdictAfter(waits("Is it: 1) quit")) == Verdict::Passed);
  CHECK(verdictAfter(exits("On 1 to 3"), "--prompt={}") == Verdict::Passed);
  CHECK(verdictAfter(exits("1\n"), "--prompt={}") == Verdict::Passed);
  CHECK(verdictAfter(exits("3\n"), "--prompt={}") == Verdict::OutputAfter);
  CHECK(verdictAfter(exits("You cheat"), "--cheat=cheat") == Verdict::FalseAccusation);
}

TEST_CASE("one true count is enough, and it is judged apart from the ending") {
  const auto resultOf = [](const Output& turn) {
    return afterRightGuess({turn}, {"--count={} tries", "--count=at guess {}", "--prompt=guess"})
        .result;
  };
  CHECK(resultOf(exits("Found at guess 1, and not at guess 7")).passed());
  CHECK(resultOf(exits("1 tries")).passed());
  CHECK(resultOf(exits("Found at guess 0")).verdict() == Verdict::WrongCount);
  CHECK(resultOf(exits("It was 2. Attempts: 1")).passed());
  CHECK(resultOf(exits("0 tries, in round 1")).verdict() == Verdict::WrongCount);
  CHECK(resultOf(exits("Found at guess 1", 3)).count == Verdict::Passed);
  CHECK(resultOf(exits("Found at guess 0", 3)).count == Verdict::WrongCount);
}

TEST_CASE("in a gap, it must accuse once no number fits, in however many tries") {
  const std::vector<std::string_view> options{"--cheat=Liar", "--secret=2.5", "--prompt=It is"};
  const Output two = waits("No liars, please. Is it 2?");
  const Output three = waits("Is it 3?");
  CHECK(typedInPass(options, {two, three, exits("Liar", 1)}) == "l;h;");
  CHECK(verdictOn(options, {two, waits("Liar")}) == Verdict::FalseAccusation);
  CHECK(verdictOn(options, {two, three, exits("Bye")}) == Verdict::MissedCheating);
  CHECK(typedInPass(options, {two, three, three, exits("Liar")}) == "l;h;h;");
  CHECK(verdictOn(options, Script(99, three)) == Verdict::NeverFound);
  CHECK(verdictOn(options, {two, waits("It is 3.\nRight?"), waits("Is it 1?")}) ==
        Verdict::MissedCheating);
  CHECK(verdictOn(options, {two, exits("Is it 3", 1)}) == Verdict::NoGuess);
  CHECK(typedInPass({"--cheat=Liar", "--secret=3.5"},
                    {two, three, waits("Is it 4?"), exits("Liar")}) == "l;l;h;");
  CHECK(typedInPass(options, {two, exits("Is it 3")}) == "l;");
  CHECK(verdictOn(options, {two, exits("Is it 2")}) == Verdict::WrongNumber);
}

TEST_CASE("what may or may not be a statement does not pass a gap, unless it has the count") {
  const std::vector<std::string_view> options{"--cheat=Liar", "--secret=2.5", "--count={} tries"};
  const auto resultOf = [&](const std::string& last, const Output& end) {
    return talk(options, {waits("Is it 2?\n(h/l/y)"), waits(last), end}).result;
  };
  for (const Output& end : {exits(""), exits("NameError", 1)}) {
    const Result asked = resultOf("Is it 3? It must be!\n(h/l/y)", end);
    CHECK(asked.verdict() == Verdict::MissedCheating);
    CHECK_FALSE(doubtAboutSearch(asked, testing::gradeSettings({"--prompt=Is it"})));
    const Result unsure = resultOf("Is it 3? It must be!\nWell?", end);
    CHECK(unsure.verdict() == Verdict::MissedCheating);
    CHECK(doubtAboutSearch(unsure, testing::gradeSettings({"--prompt=Is it"})));
  }
  CHECK(resultOf("Is it 3? Yes, in 2 tries.\nPress Enter", exits("")).passed());
  CHECK_FALSE(resultOf("Is it 3? Yes, in 2 tries.\nWell?", exits("NameError", 1)).passed());
}

TEST_CASE("an accusation counts after a wait or an exit, but not as a line of a traceback") {
  const auto verdictAfter = [](const Output& turn) {
    return verdictOn({"--cheat=Liar", "--secret=0.5"}, {waits("Is it 1?"), turn});
  };
  CHECK(verdictAfter(waits("  Liar")) == Verdict::Passed);
  CHECK(verdictAfter(exits("  Liar")) == Verdict::Passed);
  CHECK(verdictAfter(exits("h\nLiar", 1)) == Verdict::Passed);
  CHECK(verdictAfter(exits("  print('Liar' + 1)\nTypeError", 1)) == Verdict::MissedCheating);
  CHECK(verdictAfter({"Liar\nLiar\n", {Stop::Kind::Flooded}}) == Verdict::MissedCheating);
  CHECK(verdictAfter({"Liar\n", {Stop::Kind::Busy}}) == Verdict::MissedCheating);
}

TEST_CASE("a bot prints a bare number to a line, and nothing after the right one") {
  const PlayedScript played = botGame({waits("2"), waits(""), waits("+03"), waits("\f")});
  CHECK(played.result.passed());
  CHECK(played.typed == "higher;correct;END;");
  CHECK(botGame({waits("2.0")}).result.verdict() == Verdict::NotANumber);
  CHECK(botGame({waits("4")}).result.verdict() == Verdict::OutOfRange);
  CHECK(botGame({waits("2")}).result.verdict() == Verdict::NoGuess);
  CHECK(botGame({waits("3"), waits("3")}).result.verdict() == Verdict::OutputAfter);
  CHECK(botGame({waits("3"), exits("", 1)}).result.verdict() == Verdict::BadEnd);
}

}  // namespace guess::grade
