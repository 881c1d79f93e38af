// A whole grading, from the plan to the grade.
#pragma once

#include "judge/scorecard.hpp"
#include "options/settings.hpp"
#include "plan/plan.hpp"
#include "play/processes.hpp"

namespace guess::grade {

// The exit status.
enum class Status { Passed = 0, Failed = 1, NotGraded = 2 };

// Throws StartFailure, or std::system_error if the fault is the grader's own.
[[nodiscard]] Scorecard gradeProgram(const Settings& settings, const Plan& plan,
                                     const Starter& start);

// The scorecard of a grading that could not start.
[[nodiscard]] Scorecard unplayedScorecard(const Settings& settings);

}  // namespace guess::grade
