// Whole gradings of random students, each held against its true marks.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iomanip>
#include <iterator>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "console/strings.hpp"
#include "guess/random.hpp"
#include "judge/grade.hpp"
#include "judge/marks.hpp"
#include "report/note.hpp"
#include "report/remark.hpp"
#include "report/report.hpp"
#include "students/rows.hpp"
#include "students/sheet.hpp"
#include "students/student.hpp"
#include "students/student_program.hpp"
#include "students/teacher.hpp"
#include "students/truth.hpp"
#include "support/catch.hpp"
#include "support/effort.hpp"
#include "support/text.hpp"
#include "text/quoting.hpp"

namespace guess::testing {
namespace {

// The manual says that this kind cannot be graded.
bool mayStayInDoubt(const Student& student) { return student.isToldSecret(); }

// It is right, and differs from the sheet only in ways that the grader can find out by itself.
bool needsNoHelp(const Student& student) {
  const bool opensByEnter =
      student.opening == Opening::None || student.opening == Opening::Banner ||
      student.opening == Opening::PressEnter || student.opening == Opening::Example;
  const bool endsAtOnce = student.ending == Ending::Exits ||
                          student.ending == Ending::SaysGoodbye ||
                          student.ending == Ending::ByLetter;
  const bool hasNewWords = student.lastNumber == LastNumber::AskedInNewWords ||
                           student.lastNumber == LastNumber::StatedInNewWords;
  return student.bug == Bug::None && opensByEnter && endsAtOnce && !hasNewWords &&
         student.takes == Takes::SheetsReplies && student.asking != Asking::TwoSteps &&
         student.complaint != Complaint::Crashes && student.habits.empty();
}

CommandLine randomSheetFor(const Student& student, Random& random) {
  CommandLine sheet = sheetFor(student);
  const Number kind = random.pick({1, 4});
  if (kind == 1) {
    sheet = coveringSheetFor(student);
  } else if (kind == 2) {
    coverReplies(student, sheet);
  } else if (kind == 3) {
    coverReplies({.asking = student.asking}, sheet);
  }
  if (random.chance(1, 2)) {
    sheet.emplace_back("--again=y");
  }
  // With no count, a program that stops at our y cannot be told from one that takes it.
  const bool stopsAtY = repliesOf(student).right != "y" && student.complaint == Complaint::Stops;
  if (random.chance(1, 4) && !stopsAtY) {
    std::erase(sheet, "--count=in {} guess");
  }
  return sheet;
}

enum class Notes { WereFollowed, HaveMoreAdvice };

// An option that the note names twice, or nothing.
std::string repeatedOptionIn(const std::string& note) {
  std::set<std::string> options;
  for (const std::string& part : linesOf(grade::replaced(note, " / ", "\n"))) {
    const std::size_t start = part.find(" --", part.find("--for program") + 1);
    const bool namesOption = part.starts_with("added --") || contains(part, "--for program");
    if (namesOption && !options.insert(part.substr(start)).second) {
      return part.substr(start);
    }
  }
  return "";
}

// What is wrong with the marks, or nothing.
std::string faultsIn(const grade::Grade& grade, const Student& student, Notes notes) {
  const Truth truth(student, !grade.settings.talk.counts.empty());
  const bool wasCutShort =
      grade.standing == grade::Standing::Fail && grade.scorecard.unplayed() > 0;
  std::string faults;
  for (const grade::Mark& mark : grade.marks) {
    if (mark.earned == grade::Earned::Yes || mark.earned == grade::Earned::No) {
      if (mayStayInDoubt(student) ||
          (mark.earned == grade::Earned::Yes) != truth.earns(mark.name)) {
        faults += concat(mark.name, " is false. ");
      }
    } else if (mark.earned == grade::Earned::Unknown && !mayStayInDoubt(student) &&
               (notes == Notes::WereFollowed || needsNoHelp(student)) &&
               !truth.isHidden(mark.name) && !wasCutShort) {
      faults += concat(mark.name, " is empty. ");
    }
  }
  if (grade.standing == grade::Standing::Pass && grade.scorecard.failed() > 0) {
    faults += "It passes with a game that failed.";
  }
  if (const std::string option = repeatedOptionIn(noteFor(grade)); !option.empty()) {
    faults += concat("The note repeats", option, ".");
  }
  return faults;
}

// Grades until the note has no more advice, and gives the number of commands that this took.
int checkUntilSettled(const Student& student, const CommandLine& sheet) {
  constexpr int mostCommands = 15;
  Teacher teacher(student, sheet);
  for (int commands = 1;; ++commands) {
    const CommandLine command = teacher.command();
    const grade::Grade grade = gradeStudent(student, command);
    const std::string note = noteFor(grade);
    const bool goesOn = commands < mostCommands && teacher.follow(note);
    const std::string faults =
        faultsIn(grade, student, goesOn ? Notes::HaveMoreAdvice : Notes::WereFollowed);
    if (!faults.empty()) {
      FAIL_CHECK(faults << "\n"
                        << choicesOf(student) << joined(command, " ") << "\n"
                        << report(grade));
    }
    if (!goesOn || !faults.empty()) {
      return commands;
    }
  }
}

void checkStudents(int count, std::uint64_t seed) {
  Random random(seed);
  int allCommands = 0;
  int mostCommands = 0;
  for (int i = 0; i < count; ++i) {
    const Student student = randomStudent(random);
    const int commands = checkUntilSettled(student, randomSheetFor(student, random));
    allCommands += commands;
    mostCommands = std::max(mostCommands, commands);
  }
  WARN(count << " students took " << allCommands << " commands, and one took " << mostCommands);
  CHECK(allCommands < 4 * count);
}

// The words of "--for program --answer 'Play again?='", as a shell reads them.
CommandLine wordsOfShell(const std::string& line) {
  CommandLine words;
  std::istringstream stream(line);
  for (std::string word; stream >> std::quoted(word, '\'');) {
    words.push_back(word);
  }
  return words;
}

// Every option that the note offers but --strict, as it stands there.
std::vector<std::string> offersIn(const grade::Grade& grade) {
  std::vector<std::string> offers;
  for (const grade::Remark& remark : noteOn(grade, "--for program")) {
    for (const grade::Advice& advice : remark.advice) {
      if (!advice.options.ends_with("--strict")) {
        offers.push_back(advice.options);
      }
    }
  }
  return offers;
}

// This teacher never looks at the program, and pastes any offer without filling it in.
void checkBlindPasting(int count, std::uint64_t seed) {
  constexpr int mostPastes = 4;
  Random random(seed);
  int pastes = 0;
  for (int i = 0; i < count; ++i) {
    Student student = randomStudent(random);
    // With that bug, a program still earns all marks but the one for cheating.
    student.bug = random.chance(3, 4) ? Bug::None : Bug::TakesAnyForLastNumber;
    reconcile(student);
    const Truth truth(student, true);
    CommandLine command = randomSheetFor(student, random);
    for (int pasted = 0; pasted <= mostPastes; ++pasted) {
      const grade::Grade grade = gradeStudent(student, command);
      const bool losesMark =
          std::any_of(grade.marks.begin(), grade.marks.end(), [&truth](const grade::Mark& mark) {
            return mark.earned == grade::Earned::No && truth.earns(mark.name);
          });
      if (losesMark) {
        FAIL_CHECK("A mark is lost.\n"
                   << choicesOf(student) << joined(command, " ") << "\n"
                   << report(grade));
      }
      const std::vector<std::string> offers = offersIn(grade);
      if (losesMark || offers.empty()) {
        break;
      }
      const auto chosen = static_cast<std::size_t>(random.pick({0, std::ssize(offers) - 1}));
      const CommandLine words = wordsOfShell(offers[chosen]);
      command.insert(command.end(), words.begin(), words.end());
      ++pastes;
    }
  }
  CHECK(pastes > count);
}

}  // namespace

TEST_CASE("nothing that is pasted from a note, short of --strict, costs a right program a mark") {
  checkBlindPasting(inFullOrElse(150, 10), 1);
}

TEST_CASE("the same for 10,000 right programs", "[.many_pastes]") { checkBlindPasting(10'000, 2); }

TEST_CASE("no mark of a random student is false, and none is empty once the notes are followed") {
  checkStudents(inFullOrElse(600, 25), 1);
}

// This one runs only when it is named: grader_unit_tests [many_students]
TEST_CASE("the same for 10,000 students, with each of three seeds", "[.many_students]") {
  checkStudents(10'000, GENERATE(1U, 2U, 3U));
}

}  // namespace guess::testing
