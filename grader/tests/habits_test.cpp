// Habits that need a rule of the grader's, but that tests/students cannot show: without the rule
// they cost only time, a needless doubt or a worse message, or they need other options than its
// sheets.
#include <atomic>
#include <memory>
#include <string>
#include <utility>

#include "judge/grade.hpp"
#include "judge/marks.hpp"
#include "play/program.hpp"
#include "play/result.hpp"
#include "scripted_program.hpp"
#include "students/rows.hpp"
#include "students/sheet.hpp"
#include "students/student.hpp"
#include "support/catch.hpp"
#include "support/text.hpp"

namespace guess::testing {
namespace {

using grade::Verdict;

PlayedScript gameOnSeven(Words options, Script script) {
  options.insert(options.begin(), {"--max=7", "--prompt=Is it", "--prompt=It is"});
  return playScript(gradeSettings(options), std::move(script));
}

// The turns that lead to the last number, 1, and then these.
Script downToOne(const Script& rest) {
  Script script{waits("Is it 4?"), waits("Is it 2?")};
  script.insert(script.end(), rest.begin(), rest.end());
  return script;
}

// The secret is 1, and every game has these turns.
grade::Grade gradeOfOneGame(const Script& script, Words options = {}) {
  options.insert(options.begin(), {"--max=7", "--prompt=Is it", "--secret=1"});
  return gradeOfScript(script, options);
}

}  // namespace

TEST_CASE("an accusation, and the end of a gap, are cues that need no long watch") {
  const auto lastCueIn = [](const Script& rest) {
    return gameOnSeven({"--cheat=Liar", "--secret=0.5"}, downToOne(rest)).cues.back();
  };
  CHECK(lastCueIn({waits("Is it 1?"), waits("Liar! Again?")}) == grade::Cue::Accusation);
  CHECK(lastCueIn({waits("It is 1.\nAgain?"), waits("Again?")}) == grade::Cue::Farewell);
  CHECK(lastCueIn({waits("Is it 1?"), waits("Again?")}) == grade::Cue::Unknown);
}

TEST_CASE("a second question shows that the last number of a gap was asked") {
  CHECK(gameOnSeven({"--cheat=Liar", "--secret=0.5", "--replies=n,n,y", "--answer=Which?=h|l"},
                    {waits("Is it 1?"), waits("Which?"), exits("Liar")})
            .result.passed());
  CHECK(gameOnSeven({"--cheat=Liar", "--secret=0.5", "--replies=n,n,y", "--answer=Which?=h|l"},
                    {waits("Is it 2?"), waits("Which?"), waits("It is 1!\nRight?"), waits("Which?"),
                     exits("Liar")})
            .result.passed());
}

TEST_CASE("a wasted guess opens no new game after a second question, or with lies") {
  CHECK(gameOnSeven({"--secret=1", "--replies=n,n,y", "--answer=Which?=h|l"},
                    {waits("Is it 4?"), waits("Which?"), waits("Is it 4?"), waits("Which?"),
                     waits("Is it 1?")})
            .result.passed());
  const Script asksTwice{waits("Is it 4?"), waits("Is it 2?"), waits("Press Enter"),
                         waits("Is it 4?"), waits("Is it 1?")};
  CHECK(gameOnSeven({"--secret=1", "--answer=Enter=", "--lies=1", "--tries=9"}, asksTwice)
            .result.passed());
  CHECK_FALSE(gameOnSeven({"--secret=1", "--answer=Enter="}, asksTwice).result.found());
}

TEST_CASE(
    "a program that starts again after a typo has not coped, though it asks for Enter first") {
  const Script restarts{waits("Press Enter"), waits("Is it 4?"), waits("Is it 2?"),
                        waits("Press Enter"), waits("Is it 4?"), waits("Is it 1?")};
  CHECK_FALSE(gameOnSeven({"--secret=1", "--typo=x", "--answer=Enter="}, restarts).result.found());
}

TEST_CASE("what may be a statement gets no typo") {
  CHECK(gameOnSeven({"--secret=1", "--typo=x"}, {waits("Is it 2?"), waits("It is 1.\nPress Enter")})
            .typed == "h;y;");
}

TEST_CASE("a last number in new words may be a statement, though it closes as a question did") {
  CHECK(gameOnSeven({"--secret=1"}, {waits("Is it 2\n"), waits("It is 1\n")}).result.manner ==
        grade::Manner::MayBeStated);
}

TEST_CASE("a statement may have its count before it") {
  CHECK(gameOnSeven({"--secret=1", "--count=in {} tries"},
                    downToOne({waits("In 3 tries: it is 1. Again?"), waits("Is it 4?")}))
            .result.passed());
}

TEST_CASE("a request for Enter, or words that it has asked before, may be about the last number") {
  CHECK(gameOnSeven({"--secret=1", "--answer=Enter="},
                    downToOne({waits("It is 1!\nType y and Enter")}))
            .typed == "h;h;y;");
  CHECK(gameOnSeven({"--secret=1", "--answer=Well?=n"},
                    {waits("Is it 2? Well?"), waits("It is 1!\nWell?")})
            .typed == "h;y;");
}

TEST_CASE("after a last number that may have been asked, the count may come in a later turn") {
  const auto countAfter = [](const std::string& last) {
    const Script rest{waits("It is 1!\nRight?"), waits("Yay! Press Enter"), exits(last)};
    return gameOnSeven({"--secret=1", "--count=in {}"}, downToOne(rest)).result.count;
  };
  CHECK(countAfter("Done in 3") == Verdict::Passed);
  CHECK(countAfter("Done") == Verdict::NoCount);
}

TEST_CASE("a program that has stated its number is not said to have asked again after y") {
  const Student student{.lastNumber = LastNumber::StatedInUsualWords,
                        .ending = Ending::ByLetter,
                        .bug = Bug::AlwaysPlaysAgain};
  const grade::Grade grade =
      gradeStudent(student, {"--max=12", "--prompt=Is it", "--answer=again=n", "--secret=2"});
  CHECK(grade.scorecard.results.at(0).ending == Verdict::OutputAfter);
}

TEST_CASE("the sheet's Enter is sure to be taken at the end, and each other question is offered") {
  CHECK(rowOf(gradeOfOneGame({waits("Is it 1? (h/l/y)"), waits("Press Enter"), exits("", 1)},
                             {"--answer=Enter="})) == "FAIL ends");
  const grade::Grade grade =
      gradeOfOneGame({waits("Is it 1? (h/l/y)"), waits("Again?"), waits("Rate me:"), exits("", 1)},
                     {"--for=program", "--answer=Again?=no"});
  CHECK(contains(noteFor(grade), "--answer 'Again?='"));
  CHECK(contains(noteFor(grade), "--answer 'Rate me:='"));
}

TEST_CASE("a game that passes raises no doubt, whatever its first guess is") {
  CHECK(rowOf(gradeOfScript({waits("Menu:"), waits("Is it 2?")},
                            {"--prompt=Is it", "--secret=2", "--answer=Menu=2"})) == "PASS");
  const Script asksTwice{waits("Is it 4?"), waits("Is it 4?"), waits("Is it 1?")};
  CHECK(rowOf(gradeOfScript(asksTwice, {"--max=7", "--prompt=Is it", "--games=1"})) == "PASS");
}

TEST_CASE("the words of a statement are offered from one game, unless they are a complaint") {
  const Student student{.high = 15, .lastNumber = LastNumber::StatedInNewWords};
  CHECK(contains(noteFor(bySheet(student, {"--secret=1"})), "--prompt 'Your number is'"));
  // The count has the secret too, and only the other prompt leads to a pass.
  const grade::Grade both = gradeOfScript(
      {waits("Is it 1?"), waits("Is it 3?"), exits("I was wrong 2 times.\nSo it is 2.")},
      {"--prompt=Is it", "--secret=2"});
  CHECK(contains(noteFor(both), "--prompt 'So it is'"));
  CHECK(rowOf(gradeOfOneGame({waits("Is it 2?"), exits("Liar! It cannot be 1.")}, {"--cheat=Liar"}))
            .starts_with("FAIL finds"));
}

TEST_CASE("a count that is one missed secret among several is no statement") {
  CHECK(rowOf(bySheet({.high = 15, .bug = Bug::TooFewGuesses})) == allLost);
}

TEST_CASE(
    "a program that asks on for its own right reply, and ends with its input, is offered "
    "--replies") {
  const Script script{waits("Is it 1?"), waits("Pardon?"), waits("Pardon?"), exits("")};
  CHECK(contains(noteFor(gradeOfOneGame(script)), "--replies"));
}

TEST_CASE("new words are an accusation only once no number fits, and only beside a win") {
  const Student silent{.high = 15, .ending = Ending::SaysGoodbye, .bug = Bug::SaysNothingAtGap};
  CHECK(rowOf(bySheet(silent, {"--secret=0.5"})) == "FAIL cheat");
  const Script taunts{waits("Is it 2?"), waits("Tricky!\nIs it 1?"), exits("")};
  const Script wins{waits("Is it 2?"), exits("")};
  bool isFirst = true;
  const auto start = [&](const auto&, std::atomic<bool>&) {
    return std::make_unique<ScriptedProgram>(std::exchange(isFirst, false) ? wins : taunts);
  };
  const Words options{"--prompt=Is it", "--cheat=Liar", "--secret=2", "--secret=0.5", "--jobs=1"};
  CHECK(rowOf(grade::gradeOf(gradeSettings(options), {.start = start})) == "FAIL cheat");
}

TEST_CASE("a program that counts up is offered each new line, and its count is not its statement") {
  const Student echoes{.takes = Takes::Letters,
                       .bug = Bug::CountsUp,
                       .habits = {Habit::AccusesInOwnWords, Habit::Echoes}};
  CHECK(contains(noteFor(bySheet(echoes, {"--replies=B,S,R"})), "--cheat 'Liar!'"));
  const Student states{.lastNumber = LastNumber::StatedInNewWords, .bug = Bug::CountsUp};
  CHECK(contains(noteFor(bySheet(states)), "--for program --prompt 'Your number is'"));
}

TEST_CASE("words are learned from a program that misses both ends of the range") {
  CHECK(rowOf(bySheet({.high = 15, .asking = Asking::OwnWords, .bug = Bug::MissesBothEnds})) ==
        "FAIL finds");
}

TEST_CASE("a number in the opening is not learned as a first guess") {
  const grade::Grade grade = bySheet({.opening = Opening::PressEnter});
  CHECK(noteFor(grade) == "added --answer 'Press Enter to start.='");
}

TEST_CASE("a silent wait before the first guess is called that") {
  CHECK(noteFor(gradeOfScript({waits("")})) ==
        "it waits for input without asking: that kind cannot be graded");
}

TEST_CASE("in two steps, it is the replies to the second question that are in doubt") {
  const grade::Grade grade =
      bySheet({.asking = Asking::TwoSteps, .takes = Takes::Signs, .bug = Bug::ElseTakesAll},
              {"--replies=n,n,y", "--answer=High or low?=h|l"});
  CHECK(rowOf(grade) == allEmpty);
  CHECK(contains(noteFor(grade), "--answer 'High or low?=HIGH|LOW'"));
}

TEST_CASE("asking again after a typo earns its mark, though both of its secrets are missed") {
  CHECK(rowOf(bySheet({.high = 8, .bug = Bug::MissesBothEnds})) == "FAIL finds");
}

TEST_CASE("an offer after a statement is judged by its own words") {
  const Script ignoresYes{waits("Is it 2?"), waits("Is it 1? Yes. Again? (y/n)"), waits(""),
                          exits("")};
  const PlayedScript played =
      gameOnSeven({"--secret=1", "--again=y", "--answer=Again?=n"}, ignoresYes);
  CHECK(played.typed == "h;y;");
  CHECK(played.result.lastQuestion.value().words == "Is it 1? Yes. Again? (y/n)");
}

TEST_CASE("a second round may open with the first one's right guess") {
  CHECK(gameOnSeven({"--secret=1", "--again=y"},
                    {waits("Is it 1?"), waits("Again?"), waits("Is it 1?"), waits("Is it 7?")})
            .result.passed());
}

TEST_CASE(
    "a guess in unknown words is offered though our answer then crashes the program, but a "
    "traceback is not") {
  const Words answersEnter{"--prompt=Is it", "--for=program", "--answer=Enter="};
  CHECK(
      contains(noteFor(gradeOfScript(
                   {waits("How about 50? Reply, and Enter"), exits("KeyError", 1)}, answersEnter)),
               "--prompt 'How about'"));
  CHECK(gradeOfScript({exits("Error in line 50", 1)}).standing == grade::Standing::Fail);
}

TEST_CASE("an offer that has changed nothing is not tried again") {
  int starts = 0;
  const auto start = [&starts](const auto&, std::atomic<bool>&) {
    ++starts;
    return std::make_unique<ScriptedProgram>(Script(99, waits("Name?")));
  };
  CHECK(grade::gradeOf(gradeSettings({"--prompt=Is it", "--jobs=1"}), {.start = start})
            .added.empty());
  CHECK(starts ==
        8);  // the grading and one sample, each with three stuck games and one played again
}

TEST_CASE("guesses in unknown words are learned, though an answer for the class has played them") {
  const Student student{.asking = Asking::OwnWords,
                        .lastNumber = LastNumber::StatedInNewWords,
                        .bug = Bug::ElseTakesAll,
                        .habits = {Habit::MentionsEnter}};
  CHECK(rowOf(bySheet(student, {"--answer=Press Enter=", "--prompt=Your number is"})) ==
        "FAIL typo");
}

TEST_CASE("words that are a prompt already are neither learned nor offered again") {
  const Script script{waits("Is it 2?"), exits("New high: 1\nIs it 0?")};
  CHECK(contains(noteFor(gradeOfOneGame(script)), "--prompt 'New high:'"));
  CHECK_FALSE(contains(noteFor(gradeOfOneGame(script, {"--prompt=New high:"})), "New high:'"));
  CHECK_FALSE(contains(noteFor(bySheet({.opening = Opening::OffersSlowMode})), "added"));
}

}  // namespace guess::testing
