// A note offers words for each doubt. They settle it if they remove its cause, and otherwise only
// --strict does.
#include <string>

#include "judge/grade.hpp"
#include "judge/marks.hpp"
#include "report/report.hpp"
#include "scripted_program.hpp"
#include "students/rows.hpp"
#include "students/sheet.hpp"
#include "students/student.hpp"
#include "support/catch.hpp"
#include "support/text.hpp"

namespace guess::testing {
namespace {

std::string rowWithOwn(const Student& student, const std::string& option) {
  return rowOf(bySheet(student, {"--for=program", option}));
}

}  // namespace

TEST_CASE("doing the same after both hints fails only with --strict, whatever is named or given") {
  for (const Bug bug : {Bug::SameAfterBothHints, Bug::GuessWorkedOutOnce, Bug::CrashesAtFirstHint,
                        Bug::BranchDoesNotRun}) {
    const Student student{.high = 15, .bug = bug};
    CHECK(rowOf(bySheet(student)) == allEmpty);
    CHECK(rowWithOwn(student, "--replies=h,l,y") == allEmpty);
    CHECK(rowWithOwn(student, "--strict") == allLost);
    CHECK(rowOf(bySheet(student, {"--strict"})) == allLost);
  }
}

TEST_CASE("a wrong bound, or a crash before the first guess, fails with no --for") {
  CHECK(rowOf(bySheet({.high = 15, .bug = Bug::LowKeepsGuess})).starts_with("FAIL finds"));
  CHECK(rowOf(bySheet({.bug = Bug::CrashesBeforeFirstGuess})) == allLost);
}

TEST_CASE("a note has the advice for every doubt, and offers --strict last") {
  const Student student{.high = 15,
                        .takes = Takes::OtherRightReply,
                        .ending = Ending::OnlyAtYes,
                        .habits = {Habit::AccusesInOwnWords}};
  const grade::Grade grade = bySheet(student);
  CHECK(contains(noteFor(grade), "--for program --replies HIGH,LOW,RIGHT"));
  CHECK(contains(noteFor(grade), "--for program --cheat 'Liar!'"));
  CHECK(noteFor(grade).ends_with("--for program --strict"));
  CHECK(contains(report(grade), "\n  --for program --cheat 'Liar!'\n"));
  CHECK(contains(report(grade), "\n  --for program --strict\nReplay: "));
}

TEST_CASE("with a prompt, --replies is offered too, unless the question names ours") {
  const auto noteOnGuess = [](const std::string& question) {
    return noteFor(gradeOfScript({waits(question)}));
  };
  CHECK(contains(noteOnGuess("How about 50? (B/S/R)"), "--replies HIGH,LOW,RIGHT"));
  CHECK(contains(noteOnGuess("How about 50? (h/l/y)"), "--prompt 'How about'"));
  CHECK_FALSE(contains(noteOnGuess("How about 50? (h/l/y)"), "--replies"));
}

TEST_CASE("a question that names our hints may take digits for them") {
  const Student student{.high = 15, .takes = Takes::DigitsForLetters};
  CHECK(rowOf(bySheet(student, {"--replies=h,l,y"})) == allEmpty);
  CHECK(rowWithOwn(student, "--replies=1,2,3") == "PASS");
}

TEST_CASE(
    "hints that go the wrong way are a doubt, also where the sheet says which way they point") {
  const Student otherWay{.high = 15, .takes = Takes::MineIsHigher};
  const grade::Grade grade = bySheet(otherWay, {"--replies=h,l,y"});
  CHECK(rowOf(grade) == allEmpty);
  CHECK(contains(noteFor(grade),
                 "it asks \"Is it 8? Your reply (l/h/y)\", and each hint sends it the wrong way"));
  CHECK(contains(noteFor(grade), "--for program --replies l,h,y"));
  CHECK(rowWithOwn(otherWay, "--replies=l,h,y") == "PASS");

  const grade::Grade swapped = bySheet({.high = 15, .bug = Bug::SwappedBranches}, {"--strict"});
  CHECK(rowOf(swapped) == allLost);
  CHECK(contains(noteFor(swapped), "each hint sends it the wrong way"));
  CHECK_FALSE(
      contains(noteFor(bySheet({.bug = Bug::SameAfterBothHints}, {"--strict"})), "wrong way"));
}

TEST_CASE("another reply for a right guess is a doubt, however the program refuses ours") {
  for (const Complaint complaint :
       {Complaint::BeforeGuess, Complaint::Alone, Complaint::Stops, Complaint::Crashes}) {
    const Student student{.high = 15,
                          .takes = Takes::OtherRightReply,
                          .complaint = complaint,
                          .habits = {Habit::HidesReplies}};
    const grade::Grade grade = bySheet(student);
    CHECK(rowOf(grade) == allEmpty);
    CHECK(contains(noteFor(grade), "--for program --replies "));
    CHECK(rowWithOwn(student, "--replies=h,l,y") == allEmpty);
    const bool asksAgain = complaint == Complaint::BeforeGuess || complaint == Complaint::Alone;
    CHECK(rowWithOwn(student, "--replies=h,l,c") == (asksAgain ? "PASS" : "FAIL typo"));
  }
}

TEST_CASE("only the guess's own question can name the reply for a right guess") {
  for (const Opening opening : {Opening::AsksIfReady, Opening::BannerWithY, Opening::OffersRules}) {
    CHECK(rowOf(bySheet({.high = 15, .opening = opening, .takes = Takes::OtherRightReply},
                        {"--replies=h,l,y", "--answer=Ready=y"})) == allEmpty);
  }
  CHECK(rowOf(bySheet({.high = 15, .bug = Bug::LoopGoesOn})) == "FAIL ends");
}

TEST_CASE("a program that is told the secret by an answer stays unclear") {
  for (const Ending ending : {Ending::Exits, Ending::ByLetter}) {
    const grade::Grade grade =
        bySheet({.opening = Opening::AsksForSecret, .ending = ending},
                {"--for=program", "--answer=Which number=3", "--replies=h,l,y"});
    CHECK(rowOf(grade) == allEmpty);
    CHECK(noteFor(grade).ends_with("cannot be graded"));
  }
  const Script printsWrongGuesses{waits("Number?"), exits("Is it 50? No.\nFound it.")};
  CHECK(gradeOfScript(printsWrongGuesses, {"--prompt=Is it", "--answer=Number=7"}).standing ==
        grade::Standing::Unclear);
  CHECK(gradeOfScript(printsWrongGuesses, {"--prompt=Is it", "--answer=Number=100"}).standing ==
        grade::Standing::Fail);
}

TEST_CASE("a search that fails only by ending at a number that we typed stays unclear") {
  const grade::Grade grade = bySheet({.high = 15, .opening = Opening::AsksForSecretAndHints},
                                     {"--replies=h,l,y", "--answer=Which number=4"});
  CHECK(rowOf(grade) == allEmpty);
  CHECK(noteFor(grade).ends_with("cannot be graded"));

  // It may stop before it asks that number, and the number may be one that only a gap denies.
  const auto noteAfter = [](const grade::Output& last, Words options) {
    options.insert(options.end(), {"--prompt=Is it", "--cheat=Liar", "--answer=Number=2"});
    return noteFor(
        gradeOfScript({waits("Number?"), waits("Is it 8?"), waits("Is it 4?"), last}, options));
  };
  CHECK(noteAfter(exits("Found: 2"), {"--secret=1"}).ends_with("cannot be graded"));
  CHECK(noteAfter(waits("Is it 2?"), {"--secret=2", "--secret=1.5"}).ends_with("cannot be graded"));

  // These searches end at the lowest number too, but others fail elsewhere.
  CHECK(rowOf(bySheet({.opening = Opening::AsksForRange, .bug = Bug::SaysNothingAtGap},
                      {"--answer=Lowest=1", "--answer=Highest=12"})) == "FAIL cheat");
}

TEST_CASE("a true count in other words passes, and a wrong one does not") {
  CHECK(rowOf(bySheet({.high = 15, .habits = {Habit::CountsInOwnWords}})) == "PASS");
  CHECK(rowOf(bySheet(
            {.high = 15, .bug = Bug::CountStartsAtOne, .habits = {Habit::CountsInOwnWords}})) ==
        "FAIL count");
}

TEST_CASE("a count in other words is not earned while another number is always one off") {
  Student student{.high = 15, .habits = {Habit::CountsInOwnWords, Habit::CountsWrongGuessesToo}};
  CHECK(rowOf(bySheet(student)) == "UNCLEAR count?");
  CHECK(rowWithOwn(student, "--count=Attempts: {}") == "PASS");

  student.bug = Bug::CountStartsAtOne;
  CHECK(rowOf(bySheet(student)) == "UNCLEAR count?");
  CHECK(contains(noteFor(bySheet(student)), "--for program --count 'Attempts: {}'"));
  CHECK(contains(noteFor(bySheet(student)), "--for program --count 'Wrong guesses: {}'"));
  CHECK(rowWithOwn(student, "--strict") == "FAIL count");
  CHECK(rowOf(bySheet(student, {"--for=program", "--count=Attempts: {}", "--strict"})) ==
        "FAIL count");
}

TEST_CASE("the sheet's words with another number cost no mark while the true count is there too") {
  const Student student{.high = 15, .habits = {Habit::CountsInOwnWords, Habit::BoastsOfLimit}};
  CHECK(rowOf(bySheet(student)) == "UNCLEAR count?");
  CHECK(contains(noteFor(bySheet(student)), "--for program --count 'Attempts: {}'"));
  CHECK(rowWithOwn(student, "--count=Attempts: {}") == "PASS");
}

TEST_CASE("a win at the first guess needs no count, but earns none either") {
  const Student student{.high = 15, .habits = {Habit::CheersFirstTry}};
  CHECK(rowOf(bySheet(student)) == "PASS");
  CHECK(rowOf(bySheet({.high = 15, .habits = {Habit::CheersFirstTry, Habit::BoastsOfLimit}})) ==
        "PASS");
  CHECK(rowOf(gradeStudent(student, {"--max=15", "--prompt=Is it", "--count=in {}",
                                     "--secret=8"})) == "UNCLEAR count?");
}

TEST_CASE("a count that never follows a statement is not earned") {
  Student student{.high = 15,
                  .lastNumber = LastNumber::StatedInUsualWords,
                  .ending = Ending::ByLetter,
                  .bug = Bug::StatesWithoutCount};
  const CommandLine sheet{"--max=15", "--prompt=Is it", "--count=in {} guess"};
  CHECK(rowOf(gradeStudent(student, sheet)) == "UNCLEAR count?");
  CHECK(contains(noteFor(gradeStudent(student, sheet)), "--answer 'Play again? (y/n)='"));
  CHECK(rowOf(bySheet(student)) == "FAIL count");
  student.habits = {Habit::StatesOnOneLine};
  CHECK(rowOf(gradeStudent(student, sheet)) == "UNCLEAR count?");
}

TEST_CASE("words that come only at gaps may be an accusation, but silence or a goodbye is none") {
  const Student ownWords{
      .high = 15, .ending = Ending::SaysGoodbye, .habits = {Habit::AccusesInOwnWords}};
  const grade::Grade grade = bySheet(ownWords);
  CHECK(rowOf(grade) == "UNCLEAR cheat?");
  CHECK(contains(noteFor(grade), "--for program --cheat 'Liar!'"));
  CHECK(contains(report(grade), " --secret 0.5 --secret 8 "));
  CHECK(rowWithOwn(ownWords, "--cheat=Liar!") == "PASS");
  CHECK(rowWithOwn(ownWords, "--cheat=You cheated") == "UNCLEAR cheat?");
  CHECK(rowWithOwn(ownWords, "--strict") == "FAIL cheat");
  for (const Ending ending : {Ending::Exits, Ending::SaysGoodbye}) {
    CHECK(rowOf(bySheet({.high = 15, .ending = ending, .bug = Bug::SaysNothingAtGap})) ==
          "FAIL cheat");
  }
}

TEST_CASE("a last number that is asked with a remark earns no mark for cheating by itself") {
  Student student{.high = 15,
                  .asking = Asking::AboveRequest,
                  .lastNumber = LastNumber::AskedWithRemark,
                  .bug = Bug::CrashesAtAccusation};
  CHECK(rowOf(bySheet(student)) == "FAIL cheat");
  student.bug = Bug::SaysNothingAtGap;
  CHECK(rowOf(bySheet(student)) == "FAIL cheat");
  student.habits = {Habit::HidesReplies};
  CHECK(rowOf(bySheet(student)) == "UNCLEAR cheat?");
  CHECK(rowWithOwn(student, "--strict") == "FAIL cheat");
}

TEST_CASE("a last number that may be stated is offered an answer to the question after it") {
  const Student student{
      .high = 15, .lastNumber = LastNumber::StatedInUsualWords, .ending = Ending::PressEnter};
  const std::string note =
      noteFor(gradeStudent(student, {"--max=15", "--prompt=Is it", "--cheat=You cheated"}));
  CHECK(note.starts_with("it may have asked its last number or stated it, before \"Press Enter"));
  CHECK(contains(
      note,
      "If it stated it, put a reply after the =: --for program --answer 'Press Enter to exit.='"));
  CHECK(rowOf(gradeStudent(student, {"--max=15", "--prompt=Is it", "--cheat=You cheated",
                                     "--for=program", "--answer=Press Enter to exit.="})) ==
        "PASS");
}

TEST_CASE("words that only bring the last number are offered as a prompt, but not learned") {
  const Student stuck{.high = 15, .bug = Bug::SaysItIsStuck};
  CHECK(rowOf(bySheet(stuck)) == allEmpty);
  CHECK(bySheet(stuck).added.empty());
  CHECK(contains(noteFor(bySheet(stuck)), "--for program --prompt 'I am stuck at'"));
  CHECK(rowWithOwn(stuck, "--prompt=Is it") == allEmpty);
  CHECK(rowWithOwn(stuck, "--strict") == allLost);
  CHECK(rowOf(bySheet({.high = 15, .bug = Bug::GivesUpWithBounds})) == allEmpty);

  const Student states{.high = 15, .lastNumber = LastNumber::StatedInNewWords};
  CHECK(rowOf(bySheet(states)) == allEmpty);
  CHECK(contains(noteFor(bySheet(states)), "--for program --prompt 'Your number is'"));
  CHECK(rowWithOwn(states, "--prompt=Your number is") == "PASS");
}

TEST_CASE("the words of its guesses are learned, though those of its statement are only offered") {
  const std::string note = noteFor(bySheet(
      {.high = 15, .asking = Asking::OwnWords, .lastNumber = LastNumber::StatedInNewWords}));
  CHECK(note.starts_with("added --prompt 'How about' / with the secret "));
  CHECK(contains(note, "--for program --prompt 'Your number is'"));
}

TEST_CASE("one statement among several missed secrets is offered where it hides a mark") {
  const Student student{
      .high = 15, .lastNumber = LastNumber::StatedInNewWords, .bug = Bug::LowKeepsGuess};
  CHECK(rowOf(bySheet(student)) == "FAIL finds cheat?");
  CHECK(contains(noteFor(bySheet(student)), "--for program --prompt 'Your number is'"));
}

TEST_CASE("words are still learned with --strict") {
  CHECK(rowWithOwn({.opening = Opening::PressEnter, .asking = Asking::OwnWords}, "--strict") ==
        "PASS");
}

TEST_CASE("a longer first question does not hide a question that needs an answer") {
  const Student student{.high = 38,
                        .ending = Ending::PressEnter,
                        .bug = Bug::SameAfterBothHints,
                        .habits = {Habit::AccusesInOwnWords, Habit::ExplainsFirstQuestion}};
  CHECK(
      contains(noteFor(bySheet(student, {"--replies=h,l,y"})), "--answer 'Press Enter to exit.='"));
}

TEST_CASE("bare guesses pass with a last number in words") {
  const Student student{
      .high = 15, .asking = Asking::BareNumber, .lastNumber = LastNumber::StatedInNewWords};
  CHECK(rowWithOwn(student, "--prompt=Your number is") == "PASS");
}

TEST_CASE("a program that reads in silence to the end of its input passes") {
  const grade::Grade grade = bySheet({.high = 15, .ending = Ending::ReadsToTheEnd});
  CHECK(rowOf(grade) == "PASS");
  CHECK(noteFor(grade).starts_with("ended when its input did"));
}

TEST_CASE("a program that prints nothing fails with --strict") {
  CHECK(noteFor(gradeOfScript({exits("")})).ends_with("--for program --strict"));
  CHECK(gradeOfScript({exits("")}, {"--prompt=Is it", "--strict"}).standing ==
        grade::Standing::Fail);
  CHECK(contains(noteFor(gradeOfScript({exits("Is it fifty?")})), "--prompt WORDS"));
}

TEST_CASE("a menu that comes before the game and after it is offered other words for its end") {
  const Student student{.opening = Opening::Menu, .ending = Ending::Menu};
  CHECK(contains(noteFor(bySheet(student, {"--answer=Your choice=1"})), "--answer Quit="));
  CHECK(rowOf(bySheet(student, {"--answer=Your choice=1", "--answer=Quit=2"})) == "PASS");
}

TEST_CASE("a program that needs another reply for a second round does not lose that mark") {
  const Student student{.ending = Ending::OnlyAtYes};
  CHECK(rowOf(bySheet(student, {"--again=y"})) == "UNCLEAR again?");
  CHECK(rowOf(bySheet(student, {"--again=y", "--for=program", "--again=yes"})) == "PASS");
}

TEST_CASE("an unclear report has both Told lines, and names a crash") {
  const std::string stuck =
      report(bySheet({.takes = Takes::Letters, .complaint = Complaint::Alone}));
  CHECK(contains(stuck, "\nTold \"too high\" each time:  6 "));
  CHECK(contains(stuck, "\nTold \"too low\" each time:   6 "));
  const grade::Grade crash =
      gradeOfScript({waits("Is it 50?"), {"", {grade::Stop::Kind::Crashed, 11}}});
  CHECK(crash.standing == grade::Standing::Unclear);
  CHECK(contains(noteFor(crash), "It crashed (segmentation fault"));
}

TEST_CASE("a quoted question keeps the end where its replies are") {
  const std::string question =
      "Is it 50? " + std::string(200, '-') + "\n(B)ig, (S)mall or (R)ight\n> ";
  const std::string note = noteFor(gradeOfScript(Script(99, waits("Hello\n" + question))));
  CHECK(note.starts_with("it asks \"Is it 50? ---"));
  CHECK(contains(note, "-...-"));
  CHECK(contains(note, "- (B)ig, (S)mall or (R)ight >\""));
}

TEST_CASE("the replay of a settled verdict has the student's own options") {
  const std::string text = report(bySheet(
      {.bug = Bug::Sleeps}, {"--for=program", "--timeout=30", "--answer=Name=Al", "--strict"}));
  CHECK(text.ends_with(
      " --timeout 30 --strict --secret 1 --for program --answer Name=Al -- program\n"));
}

TEST_CASE("a replay has --strict if its one game would raise a doubt, and not otherwise") {
  Student student{.bug = Bug::AsksLastNumberForEver, .habits = {Habit::HidesReplies}};
  CHECK(rowOf(bySheet(student, {"--games=8"})) == "FAIL ends");
  CHECK(contains(report(bySheet(student, {"--games=8"})), " --strict --secret 12 "));
  student.habits.clear();
  CHECK_FALSE(contains(report(bySheet(student, {"--games=8"})), "--strict"));
}

TEST_CASE("an Enter that we chose may have picked another range, or a slow mode") {
  for (const Opening opening : {Opening::HasLargeDefault, Opening::HasSmallDefault}) {
    const Student student{.high = 10, .opening = opening};
    CHECK(rowOf(bySheet(student)) == allEmpty);
    CHECK(contains(noteFor(bySheet(student)), "--for program --answer 'Highest number?='"));
    CHECK(rowWithOwn(student, "--answer=Highest number?=") == allEmpty);
    CHECK(rowWithOwn(student, "--answer=Highest number?=10") == "PASS");
  }
  const Student slow{.high = 15, .opening = Opening::OffersSlowMode};
  CHECK(rowOf(bySheet(slow)) == allEmpty);
  CHECK(contains(report(bySheet(slow)), " --for program --answer 'Fast or slow? (f/S)=' -- "));
  CHECK(rowWithOwn(slow, "--strict") == "FAIL quick");
  CHECK(rowOf(bySheet(slow, {"--answer=Fast="})) == "FAIL quick");
}

TEST_CASE("an Enter that we chose is no excuse for a wrong bound") {
  for (const Bug bug : {Bug::LowKeepsGuess, Bug::HighStartsShort}) {
    CHECK(rowOf(bySheet({.high = 15, .opening = Opening::PressEnter, .bug = bug}))
              .starts_with("FAIL finds"));
  }
}

TEST_CASE("a program that asks in two steps is offered both options at once") {
  const Student takesAnyForNo{.asking = Asking::TwoSteps, .bug = Bug::ElseTakesAll};
  CHECK(contains(noteFor(bySheet(takesAnyForNo)),
                 "--for program --replies n,n,y --answer 'High or low? (h/l)=h|l'"));

  // This one does not get to its second question until it has had an n.
  const Student insists{.asking = Asking::TwoSteps};
  CHECK(contains(noteFor(bySheet(insists)), "--for program --replies n,n,y --answer 'WORDS=h|l'"));
  CommandLine pasted{"--for=program", "--replies=n,n,y", "--answer=WORDS=h|l"};
  CHECK(contains(noteFor(bySheet(insists, pasted)), "--answer 'High or low? (h/l)=h|l'"));
  pasted.emplace_back("--answer=High or low? (h/l)=h|l");
  CHECK(rowOf(bySheet(insists, pasted)) == "PASS");

  CHECK(contains(noteFor(bySheet({.asking = Asking::TwoSteps, .complaint = Complaint::Alone})),
                 "--answer 'WORDS=h|l'"));
  CHECK(contains(noteFor(gradeOfScript(Script(99, waits("Is it 50? (yes/no)")))), "no,no,yes"));
  CHECK_FALSE(contains(noteFor(bySheet({.takes = Takes::Letters})), "n,n,y"));
}

TEST_CASE("words that may be its statement are not offered as an accusation too") {
  const Student student{.lastNumber = LastNumber::StatedInNewWords,
                        .bug = Bug::TakesAnyForLastNumber};
  CHECK(contains(noteFor(bySheet(student)), "--prompt 'Your number is'"));
  CHECK_FALSE(contains(noteFor(bySheet(student)), "--cheat"));
}

TEST_CASE("a student's own prompt that reads a number which is ruled out is a doubt") {
  const Student student{.high = 15, .lastNumber = LastNumber::StatedInUsualWords};
  const grade::Grade grade = bySheet(student, {"--for=program", "--prompt=Got it in"});
  CHECK(rowOf(grade) == allEmpty);
  CHECK(contains(noteFor(grade), "If that is no guess, take the prompt out"));
}

}  // namespace guess::testing
