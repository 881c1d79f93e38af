// The report on a solver, with the verdict on its first line.
#pragma once

#include <string>

#include "grade/options/settings.hpp"
#include "grade/scorecard.hpp"

namespace guess::grade {

// A full grading shows its first failure. Chosen games are all shown in full.
[[nodiscard]] std::string report(const Scorecard& scorecard, const Settings& settings);

}  // namespace guess::grade
