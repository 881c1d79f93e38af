// Which games failed, summed up as runs of secrets.
#pragma once

#include <string>

#include "grade/options/settings.hpp"
#include "grade/scorecard.hpp"

namespace guess::grade {

// "Of the secrets 1 to 1000, these fail: 101 to 1000", and a line for any other games.
[[nodiscard]] std::string failingGames(const Scorecard& scorecard, const Settings& settings);

}  // namespace guess::grade
