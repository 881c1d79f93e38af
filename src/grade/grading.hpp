// A whole grading, from the plan to the grade.
#pragma once

#include "grade/options/settings.hpp"
#include "grade/scorecard.hpp"

namespace guess::grade {

// Throws StartFailure, or std::system_error if the fault is the grader's own.
[[nodiscard]] Scorecard gradeProgram(const Settings& settings);

// The scorecard of a grading that could not start.
[[nodiscard]] Scorecard unplayedScorecard(const Settings& settings);

}  // namespace guess::grade
