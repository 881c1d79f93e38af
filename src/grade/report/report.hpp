// The report on a program, with the verdict on its first line.
#pragma once

#include <string>

#include "grade/options/settings.hpp"
#include "grade/scorecard.hpp"

namespace guess::grade {

// A full grading lists the marks, shows one failure, and fits one screen. Chosen games are all
// shown in full.
[[nodiscard]] std::string report(const Scorecard& scorecard, const Settings& settings);

}  // namespace guess::grade
