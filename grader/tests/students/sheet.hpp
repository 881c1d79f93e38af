// A teacher's options for a made-up student, and the grade that they give.
#pragma once

#include <atomic>
#include <memory>
#include <string>
#include <vector>

#include "console/strings.hpp"
#include "judge/grade.hpp"
#include "options/settings.hpp"
#include "options/talk.hpp"
#include "scripted_program.hpp"
#include "students/own_search.hpp"
#include "students/student.hpp"
#include "students/student_program.hpp"

namespace guess::testing {

using CommandLine = std::vector<std::string>;

inline CommandLine sheetFor(const Student& student, const std::string& noMoreGames = "n") {
  return {concat("--max=", student.high), "--prompt=Is it", "--count=in {} guess",
          "--cheat=You cheated",          "--typo=x",       "--answer=Play again?=" + noMoreGames};
}

inline void coverReplies(const Student& student, CommandLine& sheet) {
  const grade::Replies replies = repliesOf(student);
  if (student.asking == Asking::TwoSteps) {
    sheet.push_back("--replies=n,n," + replies.right);
    sheet.push_back(concat("--answer=High or low?=", replies.tooHigh, "|", replies.tooLow));
  } else {
    sheet.push_back("--replies=" + replies.list());
  }
}

// It has the student's replies, and most prompts and questions that any student has.
inline CommandLine coveringSheetFor(const Student& student) {
  CommandLine sheet = sheetFor(student, student.ending == Ending::ByLetter ? "n" : "no");
  coverReplies(student, sheet);
  sheet.insert(sheet.end(), {"--prompt=How about", "--prompt=It must be", "--prompt=Your number is",
                             "--answer=Press Enter=", "--answer=Ready=y", "--answer=Lowest=1",
                             concat("--answer=Highest=", student.high)});
  return sheet;
}

inline grade::Grade gradeStudent(const Student& student, CommandLine sheet) {
  sheet.emplace_back("--jobs=1");
  // A game that is played again after bad luck always has good luck.
  Chance next;
  const auto start = [&](const grade::Settings& settings, std::atomic<bool>&) {
    const Surroundings surroundings{next, settings.timeout(), [&next] { next.isUnlucky = false; }};
    ++next.seed;
    next.isUnlucky = true;
    return std::make_unique<StudentProgram>(student, surroundings);
  };
  return grade::gradeOf(gradeSettings({sheet.begin(), sheet.end()}),
                        {.start = start, .awaitNextSecond = [&next] { ++next.second; }});
}

}  // namespace guess::testing
