// What the referee makes of a move.
#pragma once

#include <variant>

#include "grade/play/result.hpp"
#include "guess/guess_game.hpp"

namespace guess::grade {

enum class Action {
  Listen,    // there is nothing to type
  HoldBack,  // the guess is right, but its reply is typed only if the solver waits for one
  Mistype,   // the typo goes in the place of the reply
  EndInput,
};

// Something to do, a hint to type, or the end of the game.
using Response = std::variant<Action, Hint, Verdict>;

}  // namespace guess::grade
