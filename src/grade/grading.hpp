// A whole grading, from the plan to the grade.
#pragma once

#include "grade/os/supervisor.hpp"
#include "grade/scorecard.hpp"
#include "grade/settings.hpp"

namespace guess::grade {

// Throws Interrupted, StartFailure or std::system_error.
[[nodiscard]] Scorecard gradeSolver(const Settings& settings, Supervisor& supervisor);

}  // namespace guess::grade
