// One game, shown turn by turn.
#pragma once

#include <string>

#include "grade/play/result.hpp"
#include "grade/settings.hpp"

namespace guess::grade {

// The turns, how the game ended, the solver's last words, and after a failure how to replay it.
// A long game loses its middle, unless it was chosen on the command line.
[[nodiscard]] std::string tellGame(const Result& result, const Settings& settings);

}  // namespace guess::grade
