// The command that plays one game again.
#pragma once

#include <string>

#include "grade/options/game.hpp"
#include "grade/options/settings.hpp"

namespace guess::grade {

// Ready to paste into a shell. It has only those options that could change the game or its verdict.
[[nodiscard]] std::string replayCommand(const Game& game, const Settings& settings);

}  // namespace guess::grade
