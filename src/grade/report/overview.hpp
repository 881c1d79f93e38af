// What the games show when they are taken together. Each part is empty where it would say nothing.
#pragma once

#include <string>

#include "grade/options/settings.hpp"
#include "grade/scorecard.hpp"

namespace guess::grade {

// Which secrets fail, or which pass if those are fewer.
[[nodiscard]] std::string failingSecrets(const Scorecard& scorecard, const Settings& settings);

// That every failing game has the same number of guesses.
[[nodiscard]] std::string sameLength(const Scorecard& scorecard, const Settings& settings);

// The games at the two ends of the range. Each uses only one of a program's two branches.
[[nodiscard]] std::string twoEnds(const Scorecard& scorecard, const Settings& settings);

}  // namespace guess::grade
