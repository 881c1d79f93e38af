// The report on a program, with the verdict on its first line.
#pragma once

#include <string>

#include "judge/grade.hpp"

namespace guess::grade {

// A full grading lists the marks, shows one failure, and fits one screen. Chosen games are all
// shown in full.
[[nodiscard]] std::string report(const Grade& grade);

}  // namespace guess::grade
