// What to call the way in which a game ended.
#pragma once

#include <string>

#include "grade/options/settings.hpp"
#include "grade/play/result.hpp"
#include "guess/guess_game.hpp"

namespace guess::grade {

// What is typed for this hint.
[[nodiscard]] std::string replyFor(Hint hint, const Settings& settings);

struct Names {
  std::string plain;  // a beginner's words, as in "crashed (segmentation fault)"
  std::string cause;  // for the CSV, which programs read, so these words are fixed
};

[[nodiscard]] Names namesOf(const Result& result, const Settings& settings);
// Only how its last turn ended.
[[nodiscard]] Names namesOfStop(const Result& result, const Settings& settings);
// The plain name, and whether that was after the right guess.
[[nodiscard]] std::string kindOf(const Result& result, const Settings& settings);

}  // namespace guess::grade
