// A whole grading, from the plan to the grade.
#pragma once

#include "grade/grade.hpp"
#include "grade/os/supervisor.hpp"
#include "grade/settings.hpp"

namespace guess::grade {

// Throws Interrupted, or std::system_error if the solver cannot be started.
[[nodiscard]] Grade gradeSolver(const Settings& settings, Supervisor& supervisor);

}  // namespace guess::grade
