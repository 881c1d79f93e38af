// One game, with either kind of program.
#pragma once

#include "grade/options/game.hpp"
#include "grade/options/settings.hpp"
#include "grade/play/program.hpp"
#include "grade/play/result.hpp"

namespace guess::grade {

[[nodiscard]] Result playBot(const Game& game, const Settings& settings, Program& bot);
[[nodiscard]] Result playTalker(const Game& game, const Settings& settings, Program& talker);

// The second half of playTalker. It plays on from the turn that had the right guess.
void hearFarewell(Program& talker, const Talk& talk, const Output& rightGuess, Result& result);

}  // namespace guess::grade
