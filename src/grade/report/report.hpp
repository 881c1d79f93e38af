// The report on a solver: a verdict on the first line, and one screen in all.
#pragma once

#include <string>

#include "grade/grade.hpp"
#include "grade/settings.hpp"

namespace guess::grade {

[[nodiscard]] std::string report(const Grade& grade, const Settings& settings);

}  // namespace guess::grade
