// One game, shown turn by turn.
#pragma once

#include <string>

#include "grade/play/result.hpp"
#include "grade/settings.hpp"
#include "guess/range.hpp"

namespace guess::grade {

// The turns, how the game ended, the solver's last words, and after a failure how to replay it.
// The turns and the last words are cut so that the whole takes about `room` lines of a screen.
[[nodiscard]] std::string tellGame(const Result& result, const Settings& settings, Count room);

// The lines that text takes on a screen, where a long one wraps.
[[nodiscard]] Count screenLinesOf(const std::string& text);

}  // namespace guess::grade
