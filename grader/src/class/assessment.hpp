// What is written about one submission: its row, and its report.
#pragma once

#include <string>
#include <vector>

#include "class/preparation.hpp"
#include "guess/range.hpp"
#include "judge/grade.hpp"
#include "judge/marks.hpp"
#include "options/settings.hpp"
#include "report/remark.hpp"

namespace guess::grade {

struct Assessment {
  Standing standing = Standing::Error;
  std::vector<Earned> marks;  // in the order of their columns
  Count worst = 0;            // the most guesses in which it found a secret, if any
  bool isSample = false;      // --games left out some of its games
  Note note;                  // for the teacher
  std::string given = {};     // the student's own options, which the teacher knows already
  std::string report;         // for the student
  bool hasStarted = false;    // it was built, and did not fail before its first guess
};

// `forOption` picks this submission on the command line.
[[nodiscard]] Assessment assessmentOf(const Grade& grade, const std::string& forOption);
[[nodiscard]] Assessment assessmentOf(const BuildFailure& failure, const Settings& settings);
[[nodiscard]] Assessment assessmentOfError(const std::string& cause);

}  // namespace guess::grade
