// A whole class: its submissions one after another, with a row for each as soon as it is ready.
#pragma once

#include <ostream>

#include "exit_status.hpp"
#include "options/settings.hpp"

namespace guess::grade {

// Throws std::runtime_error if the folder of reports cannot be used. It stops early if `out` fails.
[[nodiscard]] Status gradeClass(const Settings& settings, std::ostream& out);

}  // namespace guess::grade
