// Whole gradings of random students, each held against its true marks.
#include <algorithm>
#include <cstdint>
#include <string>

#include "console/strings.hpp"
#include "guess/random.hpp"
#include "judge/grade.hpp"
#include "judge/marks.hpp"
#include "report/report.hpp"
#include "students/rows.hpp"
#include "students/sheet.hpp"
#include "students/student.hpp"
#include "students/student_program.hpp"
#include "students/teacher.hpp"
#include "students/truth.hpp"
#include "support/catch.hpp"
#include "support/effort.hpp"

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

}  // namespace

TEST_CASE("no mark of a random student is false, and none is empty once the notes are followed") {
  checkStudents(inFullOrElse(600, 25), 1);
}

// This one runs only when it is named: grader_unit_tests [many_students]
TEST_CASE("the same for 10,000 students, with each of three seeds", "[.many_students]") {
  checkStudents(10'000, GENERATE(1U, 2U, 3U));
}

}  // namespace guess::testing
