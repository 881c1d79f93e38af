// A whole class: its submissions one after another, with a row for each as soon as it is ready.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "grade/grading.hpp"
#include "grade/options/settings.hpp"

namespace guess::grade {

// Throws std::system_error if a report cannot be written. It stops early if `out` fails.
[[nodiscard]] Status gradeClass(const Settings& settings, std::ostream& out);

// A file name for each submission's report. No two are the same, even without regard to case.
[[nodiscard]] std::vector<std::string> reportNamesFor(const std::vector<std::string>& submissions);

}  // namespace guess::grade
