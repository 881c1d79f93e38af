// The coach's lesson for a game without lies: binary search, shown on the player's own guess.
#pragma once

#include <string>
#include <string_view>

#include "guess/range.hpp"

namespace guess {

inline constexpr std::string_view halvingInOneSentence =
    "Next time, always guess the middle of what is left: that is binary search.\n";

// Whether a hint could leave more than three quarters. Someone who halves roughly never does that.
[[nodiscard]] bool isPoorGuess(Range possible, Number guess);

// Sets a poor guess against the middle, given what was possible before its hint and after it.
[[nodiscard]] std::string halvingLesson(Range before, Number guess, Range after);

}  // namespace guess
