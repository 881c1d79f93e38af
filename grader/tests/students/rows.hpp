// A chosen student's grade, as a short row that a test can compare.
#pragma once

#include <atomic>
#include <memory>
#include <string>

#include "console/strings.hpp"
#include "judge/grade.hpp"
#include "judge/marks.hpp"
#include "report/note.hpp"
#include "report/remark.hpp"
#include "scripted_program.hpp"
#include "students/sheet.hpp"
#include "students/student.hpp"
#include "support/text.hpp"

namespace guess::testing {

inline grade::Grade bySheet(const Student& student, const CommandLine& more = {}) {
  CommandLine sheet = sheetFor(student);
  sheet.insert(sheet.end(), more.begin(), more.end());
  return gradeStudent(student, sheet);
}

// Every game has these turns, whatever is typed.
inline grade::Grade gradeOfScript(const Script& script, Words options = {"--prompt=Is it"}) {
  options.insert(options.begin(), {"--max=100", "--jobs=1", "--games=20"});
  const auto start = [&script](const auto&, std::atomic<bool>&) {
    return std::make_unique<ScriptedProgram>(script);
  };
  return grade::gradeOf(gradeSettings(options), {.start = start});
}

// The verdict and each lost mark, and with a question mark each that is empty.
inline std::string rowOf(const grade::Grade& grade) {
  std::string row = nameOf(grade.standing);
  for (const grade::Mark& mark : grade.marks) {
    if (mark.earned == grade::Earned::No || mark.earned == grade::Earned::Unknown) {
      row += concat(" ", mark.name, mark.earned == grade::Earned::No ? "" : "?");
    }
  }
  return row;
}

inline const std::string allEmpty = "UNCLEAR finds? quick? ends? count? cheat? typo?";
inline const std::string allLost = "FAIL finds quick ends count cheat typo";

inline std::string noteFor(const grade::Grade& grade) {
  return onOneLine(noteOn(grade, "--for program"));
}

}  // namespace guess::testing
