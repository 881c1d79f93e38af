#include "grade/play/games.hpp"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "grade/play/program.hpp"
#include "grade/play/result.hpp"
#include "support/catch.hpp"
#include "support/scripted_program.hpp"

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
  return talk(std::move(options), std::move(script)).result.verdict;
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

PlayedScript botGame(Script script) {
  return testing::playScript(testing::gradeSettings({"--max=3", "--secret=3"}), std::move(script));
}

}  // namespace

TEST_CASE("each turn gets one reply, to its last guess") {
  CHECK(typedInPass({"--secret=3"}, {waits("I ask: Is it 1?\nIs it 2.0?"),
                                     waits("Is it 2? No.\nIs it: 1) high\nIs it 3?"),
                                     exits("Is it 2?\nIs it 3?")}) == "l;y;");
}

TEST_CASE("a guess fails if it is not whole, outside the range, or one too many") {
  CHECK(verdictOn({"--secret=1"}, {waits("Is it 1.5?")}) == Verdict::NotANumber);
  CHECK(verdictOn({"--secret=1"}, {waits("Is it 0?")}) == Verdict::OutOfRange);
  CHECK(verdictOn({"--secret=1", "--tries=9"}, {waits("Is it 99999999999999999999?")}) ==
        Verdict::OutOfRange);
  CHECK(verdictOn({"--secret=1"}, {waits("Is it 3?"), waits("Is it 2?"), waits("Is it 1?")}) ==
        Verdict::OutOfTries);
}

TEST_CASE("with --tries, a guess outside the range gets its true reply") {
  const PlayedScript played =
      talk({"--secret=1", "--tries=3"}, {waits("Is it 0?"), waits("Is it 4?"), waits("Is it 1?")});
  CHECK(played.typed == "l;h;y;");
  CHECK(played.result.strayGuess == 0);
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
                              waits("Is it: 3?")}) == "n;2;y;");
  CHECK(verdictOn(options, {waits("Is it 3?"), waits("too high?")}) == Verdict::AskedAgain);
}

TEST_CASE("after a typo, a new guess gets its reply, and any other turn the one that is owed") {
  const std::vector<std::string_view> options{"--secret=3", "--typo=x",
                                              "--answer=Enter=", "--count={} tries"};
  CHECK(typedInPass(options, {waits("Is it 2?"), waits("Is it 2?"), waits("Is it 3?")}) ==
        "x;l;y;");
  CHECK(typedInPass(options, {waits("Is it 2?"), waits("h or l, Enter"), waits("Is it 3?")}) ==
        "x;l;y;");
  CHECK(typedInPass(options, {waits("Is it 3?"), waits("")}) == "x;y;");
  CHECK(verdictOn(options, {waits("Is it 3?"), exits("Got it")}) == Verdict::NoGuess);
}

TEST_CASE("a guess that cannot be answered is a statement") {
  const std::vector<std::string_view> options{"--secret=3", "--prompt=It is", "--answer=Again?=no"};
  CHECK(typedInPass(options, {waits("Is it 2?"), exits("Is it 3")}) == "l;");
  CHECK(verdictOn(options, {waits("Is it 2?"), exits("It is 1")}) == Verdict::NoGuess);
  CHECK(typedInPass(options, {waits("Is it 2?"), waits("It is 3! Again?")}) == "l;no;");
  // Each of these lacks one sign: new words, a question, a new question, the last number.
  CHECK(typedInPass(options, {waits("Is it 2?"), waits("Is it 3? Again?")}) == "l;y;");
  CHECK(typedInPass(options, {waits("Is it 2?"), waits("It is 3?")}) == "l;y;");
  CHECK(typedInPass(options, {waits("Is it 2? Again?"), waits("It is 3? Again?")}) == "l;y;");
  CHECK(typedInPass(options, {waits("Is it 1?"), waits("It is 3? Again?")}) == "l;y;");
}

TEST_CASE("after the right guess, a question with no answer gets n, and then the end of input") {
  const PlayedScript played =
      afterRightGuess({waits("Again?"), waits("Bye.\nMore? "), waits("Is it 1?"), waits("")},
                      {"--answer=Again?=no"});
  CHECK(played.result.passed());
  CHECK(played.typed == "y;no;n;END;END;");
  CHECK(played.result.refusedQuestion == "More?");
  CHECK(afterRightGuess({waits("y\n")}).result.refusedQuestion == "");
  CHECK(afterRightGuess(Script(99, waits("More?"))).result.verdict == Verdict::BadEnd);

  const Result crash = afterRightGuess({waits("A?"), waits("B?"), exits("EOFError", 1)}).result;
  CHECK(crash.verdict == Verdict::BadEnd);
  CHECK(crash.lastTurn == "A?\nB?\n");
}

TEST_CASE("after the right guess, it may name the number again but not ask") {
  const auto verdictAfter = [](const Output& turn, std::string_view option = "--seed=1") {
    return afterRightGuess({turn}, {option}).result.verdict;
  };
  CHECK(verdictAfter(waits("Is it 2?")) == Verdict::AskedAgain);
  CHECK(verdictAfter(waits("Pardon?\nIs it 2?\nYour reply: ")) == Verdict::AskedAgain);
  CHECK(verdictAfter(waits("Is it 3?")) == Verdict::AskedAgain);
  CHECK(verdictAfter(exits("Is it 3?")) == Verdict::OutputAfter);
  CHECK(verdictAfter(waits("Is it 2? Yes.\nPress Enter")) == Verdict::Passed);
  CHECK(verdictAfter(waits("It is 2!"), "--prompt=It is") == Verdict::Passed);
  CHECK(verdictAfter(waits("Is it: 1) quit")) == Verdict::Passed);
  CHECK(verdictAfter(exits("In 1 try"), "--prompt={}") == Verdict::Passed);
  CHECK(verdictAfter(exits("You cheat"), "--cheat=cheat") == Verdict::FalseAccusation);
}

TEST_CASE("one true count is enough, and it is judged apart from the ending") {
  const auto resultOf = [](const Output& turn) {
    return afterRightGuess({turn}, {"--count={} tries", "--count=at guess {}", "--prompt=guess"})
        .result;
  };
  CHECK(resultOf(exits("Found at guess 1, and not at guess 7")).passed());
  CHECK(resultOf(exits("1 tries")).passed());
  CHECK(resultOf(exits("Found at guess 0")).verdict == Verdict::WrongCount);
  CHECK(resultOf(exits("Found")).verdict == Verdict::NoCount);
  CHECK_FALSE(resultOf(exits("Found at guess 1", 3)).miscounted);
  CHECK(resultOf(exits("Found at guess 0", 3)).miscounted);
}

TEST_CASE("in a gap, it must accuse once no number fits, and before it is out of tries") {
  const std::vector<std::string_view> options{"--cheat=Liar", "--secret=2.5"};
  const Output two = waits("No liars, please. Is it 2?");
  const Output three = waits("Is it 3?");
  CHECK(typedInPass(options, {two, three, exits("Liar", 1)}) == "l;h;");
  CHECK(verdictOn(options, {two, waits("Liar")}) == Verdict::FalseAccusation);
  CHECK(verdictOn(options, {two, three, exits("Bye")}) == Verdict::MissedCheating);
  CHECK(verdictOn(options, {two, three, three, exits("Liar")}) == Verdict::MissedCheating);
  CHECK(typedInPass({"--cheat=Liar", "--secret=3.5", "--tries=3"},
                    {two, three, waits("Is it 4?"), exits("Liar")}) == "l;l;h;");
  CHECK(typedInPass(options, {two, exits("Is it 3")}) == "l;");
  CHECK(verdictOn(options, {two, exits("Is it 2")}) == Verdict::NoGuess);
}

TEST_CASE("a bot prints a bare number to a line, and nothing after the right one") {
  const PlayedScript played = botGame({waits("2"), waits(""), waits("+03"), waits("\f")});
  CHECK(played.result.passed());
  CHECK(played.typed == "higher;correct;END;");
  CHECK(botGame({waits("2.0")}).result.verdict == Verdict::NotANumber);
  CHECK(botGame({waits("4")}).result.verdict == Verdict::OutOfRange);
  CHECK(botGame({waits("2")}).result.verdict == Verdict::NoGuess);
  CHECK(botGame({waits("3"), waits("3")}).result.verdict == Verdict::OutputAfter);
  CHECK(botGame({waits("3"), exits("", 1)}).result.verdict == Verdict::BadEnd);
}

}  // namespace guess::grade
