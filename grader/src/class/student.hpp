// One submission, from its path through a copy, a build and a grading.
#pragma once

#include <string>

#include "class/assessment.hpp"
#include "options/settings.hpp"

namespace guess::grade {

// Whatever goes wrong, this gives an assessment.
[[nodiscard]] Assessment assess(const std::string& submission, const Settings& sheet);

}  // namespace guess::grade
