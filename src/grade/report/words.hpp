// How a game ended, in a beginner's words.
#pragma once

#include <string>

#include "grade/options/settings.hpp"
#include "grade/play/result.hpp"
#include "guess/guess_game.hpp"

namespace guess::grade {

// What is typed for this hint.
[[nodiscard]] std::string replyFor(Hint hint, const Settings& settings);

// A few words, as in "crashed (segmentation fault)".
[[nodiscard]] std::string outcomeOf(const Result& result, const Settings& settings);
// The same, and whether that was after the right guess. Failures of one kind get the same words.
[[nodiscard]] std::string kindOf(const Result& result, const Settings& settings);

// A sentence or two, each on its own line.
[[nodiscard]] std::string endingOf(const Result& result, const Settings& settings);

}  // namespace guess::grade
