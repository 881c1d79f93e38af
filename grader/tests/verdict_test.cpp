// Whole gradings of chosen students: their marks, and what the note and the report say.
#include <atomic>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "console/strings.hpp"
#include "judge/grade.hpp"
#include "judge/marks.hpp"
#include "play/program.hpp"
#include "report/csv.hpp"
#include "report/report.hpp"
#include "scripted_program.hpp"
#include "students/rows.hpp"
#include "students/sheet.hpp"
#include "students/student.hpp"
#include "students/student_program.hpp"
#include "support/catch.hpp"
#include "support/effort.hpp"
#include "support/text.hpp"

namespace guess::testing {
namespace {

std::string rowAtHundred(Student student) {
  student.high = inFullOrElse<Number>(100, 12);
  return rowOf(bySheet(student, {"--prompt=Your number is", "--prompt=It must be"}));
}

// A right program, but for a wait with a number in it before its second guess.
class ShowsScore final : public grade::Program {
 public:
  grade::Output nextTurn(const grade::CueReader& cueIn) override {
    return ++turns_ == 2 ? waits("Your score is 3. Go on?") : student_.nextTurn(cueIn);
  }
  void type(std::string_view line) override {
    if (turns_ != 2) {
      student_.type(line);
    }
  }
  void endInput() override { student_.endInput(); }

 private:
  StudentProgram student_{Student()};
  int turns_ = 0;
};

}  // namespace

TEST_CASE("a last number that is stated passes, counted or not, and whatever is asked next") {
  CHECK(rowAtHundred({.lastNumber = LastNumber::StatedInNewWords, .countsStatement = false}) ==
        "PASS");
  for (const Ending ending : {Ending::ByLetter, Ending::PressEnter}) {
    CHECK(rowAtHundred({.lastNumber = LastNumber::StatedInUsualWords, .ending = ending}) == "PASS");
  }
}

TEST_CASE("a short range costs one mark, also if the last number is stated") {
  for (const auto last : {LastNumber::StatedInNewWords, LastNumber::StatedInUsualWords}) {
    CHECK(rowAtHundred(
              {.lastNumber = last, .ending = Ending::ByLetter, .bug = Bug::HighStartsShort}) ==
          "FAIL finds");
  }
  const Student sure{.lastNumber = LastNumber::StatedInUsualWords, .bug = Bug::HighStartsShort};
  CHECK(noteFor(bySheet(sure)) == "misses 12: a wrong last number");
}

TEST_CASE("a search that was too slow once gets no second chance") {
  const grade::Grade grade = bySheet({.high = 15, .bug = Bug::SlowByChance}, {"--games=10"});
  CHECK(rowOf(grade) == "FAIL quick");
  CHECK(grade.scorecard.failed() == 1);
}

TEST_CASE("a slow game is played again only for another fault, and stays slow") {
  const auto gradeWithEnd = [](const grade::Output& end) {
    int starts = 0;
    const auto start = [&](const auto&, std::atomic<bool>&) {
      Script script{waits("Is it 1? (h/l/y)"), end};
      if (++starts == 1) {
        script.insert(script.begin(), {waits("Is it 3? (h/l/y)"), waits("Is it 2? (h/l/y)")});
      }
      return std::make_unique<ScriptedProgram>(script);
    };
    const Words options{"--max=3", "--prompt=Is it", "--secret=1", "--secret=1", "--jobs=1"};
    const std::string row = rowOf(grade::gradeOf(gradeSettings(options), {.start = start}));
    return concat(row, " in ", starts);
  };
  CHECK(gradeWithEnd(exits("")) == "FAIL quick in 2");
  CHECK(gradeWithEnd(exits("", 1)) == "FAIL quick ends in 3");
}

TEST_CASE("a forgiven fault is named, and so is the reason to forgive it") {
  Bug bug = Bug::CountStartsAtOne;
  const auto start = [&bug](const auto&, std::atomic<bool>&) {
    return std::make_unique<StudentProgram>(Student{.bug = std::exchange(bug, Bug::None)});
  };
  const Words options{"--max=12", "--prompt=Is it", "--count=in {}", "--jobs=1"};
  CHECK(noteFor(grade::gradeOf(gradeSettings(options), {.start = start})) ==
        "one game passed only when it was played again alone, and at first: printed a wrong count");
}

TEST_CASE("random guesses on the hinted side lose only quick, and on either side are unclear") {
  CHECK(rowAtHundred({.bug = Bug::RandomOnHintedSide}) == "FAIL quick");
  CHECK(rowOf(bySheet({.high = 15, .bug = Bug::IgnoresHintsAtRandom})) == allEmpty);
  CHECK(rowOf(bySheet({.bug = Bug::RandomOnHintedSide}, {"--tries=1000"})) == "PASS");
  CHECK(rowOf(bySheet({.bug = Bug::IgnoresHintsAtRandom}, {"--tries=1000"})) == allEmpty);
}

TEST_CASE("asking the last number for ever loses ends") {
  for (const Asking asking : {Asking::SheetsWords, Asking::AboveRequest}) {
    CHECK(rowAtHundred({.asking = asking,
                        .lastNumber = LastNumber::AskedInNewWords,
                        .bug = Bug::AsksLastNumberForEver}) == "FAIL ends");
  }
}

TEST_CASE("accusing for ever, or only in a traceback, loses cheat") {
  CHECK(rowAtHundred({.bug = Bug::AccusesForEver}) == "FAIL cheat");
  CHECK(rowAtHundred({.bug = Bug::CrashesAtAccusation}) == "FAIL cheat");
}

TEST_CASE("an example of a guess is learned, and the report and its replay have that answer") {
  CHECK(rowAtHundred({.opening = Opening::Example, .example = 42}) == "PASS");
  const std::string text =
      report(bySheet({.opening = Opening::Example, .bug = Bug::CountStartsAtOne}));
  CHECK(contains(text, "added --answer 'Is it 4? Press Enter"));
  CHECK(
      contains(text.substr(text.find("Replay: ")), " --answer 'Is it 4? Press Enter to start.=' "));
}

TEST_CASE("other replies leave every mark empty, and the note quotes the question") {
  for (const Takes takes : {Takes::Letters, Takes::Signs, Takes::OtherRightReply}) {
    for (const Complaint complaint : {Complaint::None, Complaint::BeforeGuess}) {
      const grade::Grade grade = bySheet({.takes = takes, .complaint = complaint});
      CHECK(rowOf(grade) == allEmpty);
      CHECK(contains(noteFor(grade), "it asks \"Is it 6? Your reply ("));
      CHECK(contains(noteFor(grade), ": --for program --replies "));
    }
  }
  CHECK(contains(noteFor(bySheet({.takes = Takes::Letters, .complaint = Complaint::Alone})),
                 "--replies"));
  CHECK(rowOf(bySheet({.takes = Takes::Letters, .bug = Bug::ElseTakesAll})) == allEmpty);
}

TEST_CASE("a program that reads its reply as a number may crash or flood, and is still unclear") {
  const grade::Grade crash = gradeOfScript({waits("Is it 50?"), exits("ValueError: h", 1)});
  CHECK(contains(noteFor(crash), "ValueError: h"));
  CHECK(crash.standing == grade::Standing::Unclear);
  CHECK(gradeOfScript({waits("Is it 50?"), {"", {grade::Stop::Kind::Flooded}}}).standing ==
        grade::Standing::Unclear);
}

TEST_CASE("time that runs out is a doubt in a talker's sleep, and a fault while it is busy") {
  const grade::Grade asleep = bySheet({.bug = Bug::Sleeps});
  CHECK(rowOf(asleep) == allEmpty);
  CHECK(contains(noteFor(asleep), ": --for program --timeout 30"));
  CHECK(rowOf(bySheet({.bug = Bug::Sleeps}, {"--for=program", "--timeout=30"})) == allEmpty);
  CHECK(rowOf(bySheet({.bug = Bug::Sleeps}, {"--for=program", "--strict"})) == allLost);
  CHECK(rowOf(bySheet({.habits = {Habit::PausesLong}}, {"--for=program", "--timeout=30"})) ==
        "PASS");
  CHECK(gradeOfScript({{"", {grade::Stop::Kind::Busy}}}).standing == grade::Standing::Fail);
  CHECK(gradeOfScript({{"", {grade::Stop::Kind::Idle}}}, {}).standing == grade::Standing::Fail);
}

TEST_CASE("an unclear report has the game up to where it stuck, the whole error, and a replay") {
  const grade::Grade grade =
      gradeOfScript({waits("Age? "), exits("Traceback\n  age = int(input())\nValueError: Al\n", 1)},
                    {"--prompt=Is it", "--answer=Age?=Al"});
  const std::string text = report(grade);
  CHECK(text.starts_with("UNCLEAR 0 of 20 sampled games passed\n"));
  CHECK(contains(text, "  Traceback\n    age = int(input())\n  ValueError: Al\n"));
  CHECK(contains(text, "\nReplay: guess-grade "));
  CHECK_FALSE(contains(text, "failed"));
  CHECK(csvRow(grade).starts_with("UNCLEAR,0,20,0,yes,,,no guess was seen"));
}

TEST_CASE("the replay of a doubt about the replies has both hints, and so is unclear too") {
  const Student student{.takes = Takes::Letters};
  CHECK(contains(report(bySheet(student)), " --secret 1 --secret 12 -- "));
  CHECK(
      gradeStudent(student, {"--max=12", "--prompt=Is it", "--secret=1", "--secret=12"}).standing ==
      grade::Standing::Unclear);
}

TEST_CASE("a program that finds under half gets that one cause, with its error") {
  CHECK(noteFor(gradeOfScript({exits("Is it 50?\nTraceback\n  f(x)\nNameError: x\n", 1)},
                              {"--prompt=Is it", "--count=in {}"})) ==
        "misses 18 of 19 secrets tried: exited before finding the number: \"NameError: x\"");
}

// Of 1 to 15, the 8 odd numbers are last numbers. Three games have the secrets 1, 8 and 15.
TEST_CASE("a note tells a near miss from a wreck") {
  const auto noteOnBug = [](Bug bug, const std::string& games = "--games=999") {
    return noteFor(gradeStudent({.high = 15, .bug = bug}, {"--max=15", "--prompt=Is it", games}));
  };
  CHECK(noteOnBug(Bug::HighStartsShort) == "misses 15: exited before finding the number");
  CHECK(noteOnBug(Bug::StopsAtLastNumber).starts_with("misses 8 of 15 secrets: "));
  CHECK(noteOnBug(Bug::LowKeepsGuess, "--games=3") == "misses 1 of 3 secrets tried");
}

TEST_CASE("a menu or a count that has one game's secret is not learned") {
  const grade::Grade grade = bySheet({.ending = Ending::Menu, .bug = Bug::TooFewGuesses});
  CHECK(grade.added.empty());
  CHECK(gradeOfScript({waits("Is it 50?"), waits("Is it 25?"), exits("I stop, after 100 ms")})
            .added.empty());
}

TEST_CASE("words whose number does not fit in other games are not learned") {
  const grade::Grade grade = grade::gradeOf(
      gradeSettings({"--max=12", "--prompt=Is it", "--jobs=1"}),
      {.start = [](const auto&, std::atomic<bool>&) { return std::make_unique<ShowsScore>(); }});
  CHECK(grade.added.empty());
  CHECK(grade.standing == grade::Standing::Unclear);
}

TEST_CASE("the report on each usual bug fits a screen, and has its sign from the manual") {
  const auto reportOn = [](Bug bug) {
    std::string text = report(bySheet({.high = 15, .bug = bug}, {"--again=y"}));
    CHECK(linesOf(text.substr(0, text.find("Replay: "))).size() <= 24);
    return text;
  };
  CHECK(contains(reportOn(Bug::LowKeepsGuess), "Told \"too low\" each time:   8 11 13 14 14 14 "));
  CHECK(contains(reportOn(Bug::BranchDoesNotRun), "Told \"too low\" each time:   8 8 8 8 "));
  CHECK(contains(reportOn(Bug::SwappedBranches), "Told \"too high\" each time:  8 12 14 15 "));
  CHECK(contains(reportOn(Bug::LoopGoesOn), "asked again after y"));
  CHECK(contains(reportOn(Bug::CountStartsAtOne), "It made 4 guesses in all."));
  const std::string gap = reportOn(Bug::SaysNothingAtGap);
  CHECK(contains(gap, "cheat: no, in 16 games. Replies that no whole number fits: "));
  CHECK(contains(gap, "by thinking of 0.5, so no whole number fits:\n"));
  CHECK(contains(reportOn(Bug::CrashesAtAccusation), "Instead: ended with status 1."));
  CHECK(contains(reportOn(Bug::None), "again: no, in 2 games. Secret 2: no second round began"));
}

// On 1 to 15, `while (low < high)` misses the 8 odd numbers, and so every devious game. All 16 gaps
// are beside one of those, and the typos have the secrets 2 and 14, which it finds.
TEST_CASE("a report accounts for every game that did not pass") {
  const std::string text = report(bySheet({.high = 15, .bug = Bug::StopsAtLastNumber}));
  CHECK(text.starts_with("FAIL 9 of 38 games passed\n  finds: no, in 13 games."));
  CHECK(contains(text,
                 "\n16 other games did not pass, and cost no further mark: 16 with cheating.\n"));
  CHECK(contains(report(bySheet({.high = 15, .habits = {Habit::AccusesInOwnWords}})),
                 "\n16 games did not pass, and cost no mark: 16 with cheating.\n"));
  CHECK_FALSE(contains(report(bySheet({.bug = Bug::CountStartsAtOne})), "did not pass"));
}

}  // namespace guess::testing
