// One game, shown turn by turn.
#pragma once

#include <string>
#include <string_view>

#include "grade/options/settings.hpp"
#include "grade/play/result.hpp"

namespace guess::grade {

// The turns, how the game ended, the solver's last words, and after a failure how to replay it.
// Unless it was chosen on the command line, it is cut to share a screen with the text `above`.
[[nodiscard]] std::string tellGame(const Result& result, const Settings& settings,
                                   std::string_view above);

}  // namespace guess::grade
