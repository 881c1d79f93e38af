// One game, with either kind of program.
#pragma once

#include <set>
#include <string>

#include "options/game.hpp"
#include "options/settings.hpp"
#include "play/program.hpp"
#include "play/result.hpp"

namespace guess::grade {

// How far a game is played.
enum class Until { End, RightGuess };

[[nodiscard]] Result playBot(const Game& game, const Settings& settings, Program& bot, Until until);
[[nodiscard]] Result playTalker(const Game& game, const Settings& settings, Program& talker,
                                Until until);

// The second half of playTalker. It plays on from the turn that had the right guess.
void hearFarewell(Program& talker, const Talk& talk, const Output& rightGuess, Result& result);

// It plays on from the reply to the first round's right guess, which may have been to an offer of a
// second round. If none begins, the result is the first round's. The opening questions are those
// that were answered before the first guess.
[[nodiscard]] Result playSecondRound(Result first, const std::set<std::string>& openingQuestions,
                                     const Settings& settings, Program& talker);

}  // namespace guess::grade
