// Whole gradings of random students, each held against its true marks.
#include <string>

#include "console/strings.hpp"
#include "guess/random.hpp"
#include "judge/grade.hpp"
#include "judge/marks.hpp"
#include "report/report.hpp"
#include "students/sheet.hpp"
#include "students/student.hpp"
#include "students/truth.hpp"
#include "support/catch.hpp"
#include "support/effort.hpp"

namespace guess::testing {
namespace {

// Even the right options cannot settle these.
bool mayStayInDoubt(const Student& student) {
  return student.opening == Opening::Example || student.bug == Bug::GuessWorkedOutOnce ||
         student.bug == Bug::Sleeps;
}

std::string againReplyOf(const Student& student) {
  for (const char* reply : {"yes", "1"}) {
    if (playsAgainAt(student.ending, reply)) {
      return reply;
    }
  }
  return "y";
}

enum class Options { AreTheSheets, CoverStudent };

// What is wrong with the marks, or nothing.
std::string faultsIn(const grade::Grade& grade, const Student& student, Options options) {
  const Truth truth(student, grade.settings.talk.again.value_or(""));
  std::string faults;
  for (const grade::Mark& mark : grade.marks) {
    if (mark.earned != grade::Earned::Unknown) {
      if ((mark.earned == grade::Earned::Yes) != truth.earns(mark.name)) {
        faults += concat(mark.name, " is false. ");
      }
    } else if (options == Options::CoverStudent && !mayStayInDoubt(student) &&
               !truth.isHidden(mark.name)) {
      faults += concat(mark.name, " is empty. ");
    }
  }
  if (grade.standing == grade::Standing::Pass && grade.scorecard.failed() > 0) {
    faults += "It passes with a game that failed.";
  }
  return faults;
}

grade::Standing checkGrade(const Student& student, const CommandLine& sheet, Options options) {
  const grade::Grade grade = gradeStudent(student, sheet);
  if (const std::string faults = faultsIn(grade, student, options); !faults.empty()) {
    FAIL_CHECK(faults << "\n" << choicesOf(student) << joined(sheet, " ") << "\n" << report(grade));
  }
  return grade.standing;
}

// Each student is graded with the sheet's options, and again with options that cover it.
void checkStudents(int count) {
  Random random(1);
  int unclearBySheet = 0;
  int unclearIfCovered = 0;
  for (int i = 0; i < count; ++i) {
    const Student student = randomStudent(random);
    CommandLine sheet = sheetFor(student);
    CommandLine covering = coveringSheetFor(student);
    if (random.chance(1, 2)) {
      coverReplies(student, sheet);  // or few of those with other replies would get to learning
    }
    if (random.chance(1, 2)) {
      sheet.emplace_back("--again=y");
      covering.push_back("--again=" + againReplyOf(student));
    }
    if (checkGrade(student, sheet, Options::AreTheSheets) == grade::Standing::Unclear) {
      ++unclearBySheet;
    }
    if (checkGrade(student, covering, Options::CoverStudent) == grade::Standing::Unclear) {
      ++unclearIfCovered;
    }
  }
  WARN("UNCLEAR of " << count << ": " << unclearBySheet << " by the sheet, and " << unclearIfCovered
                     << " if covered");
  CHECK(unclearIfCovered < count / 5);
}

}  // namespace

TEST_CASE("no mark of a random student is false, and none is empty if the options cover it") {
  checkStudents(inFullOrElse(1000, 40));
}

// This one runs only when it is named: grader_unit_tests [many_students]
TEST_CASE("the same for 10,000 students", "[.many_students]") { checkStudents(10'000); }

}  // namespace guess::testing
