// One game, from the start of the solver to its end.
#pragma once

#include "grade/options/game.hpp"
#include "grade/options/settings.hpp"
#include "grade/play/result.hpp"

namespace guess::grade {

// Only a game that the report may show is worth extra turns, and the solver's last words.
enum class Showing { Possible, RuledOut };

// Blocks until the game is over. Any number of threads may call it. Throws as Child does.
[[nodiscard]] Result playGame(const Game& game, const Settings& settings, Showing showing);

}  // namespace guess::grade
