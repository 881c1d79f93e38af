// The turns of one game, as a table that a student can lay beside their own bounds.
#pragma once

#include <optional>
#include <string>

#include "grade/options/settings.hpp"
#include "grade/play/result.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"

namespace guess::grade {

// "too high", "too low" or "right".
[[nodiscard]] std::string inWords(Hint hint);

// Each guess, what was typed to it, and the numbers that were then left. To stay within `mostLines`
// it loses turns from its middle.
[[nodiscard]] std::string turnByTurn(const Result& result, const Settings& settings,
                                     std::optional<Count> mostLines);

}  // namespace guess::grade
