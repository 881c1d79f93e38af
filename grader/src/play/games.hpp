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

// The second half of playTalker. Each plays on from the turn that had the right guess.
void hearFarewell(Program& talker, const Talk& talk, const Output& rightGuess, Result& result);
// For a guess that got its reply, but may have been no question. Little can be asked of the rest.
void hearOneMoreTurn(Program& talker, const Talk& talk, const Output& rightGuess, Result& result);

// What a first round has shown of the way in which a program opens one.
struct Opening {
  std::set<std::string> questions;  // those that were answered before the first guess
  std::string words;                // all that it printed in that round
};

// It plays on from the reply to the first round's right guess, which may have been to an offer of a
// second round. If none begins, the result is the first round's.
[[nodiscard]] Result playSecondRound(Result first, const Opening& opening, const Settings& settings,
                                     Program& talker);

}  // namespace guess::grade
