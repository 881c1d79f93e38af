// The coach's lesson for a game without lies: binary search, shown on the player's own guess.
#pragma once

#include <string>
#include <string_view>

#include "guess/range.hpp"

namespace guess {

// What binary search is, in one sentence. The first review of a run has one of these.
inline constexpr std::string_view adviceToHalve =
    "Next time, always guess the middle of what is left: that is binary search.\n";
inline constexpr std::string_view youHalved =
    "You always guessed near the middle of what was left: that is binary search.\n";
inline constexpr std::string_view computerHalved =
    "I always guessed the middle of what was left: that is binary search.\n";
inline constexpr std::string_view computerCouldHalve =
    "Another way is always to guess the middle of what is left: binary search.\n";

// Whether no hint could leave more than two thirds.
[[nodiscard]] bool isNearMiddle(Range possible, Number guess);
// Whether a hint could leave more than three quarters. Someone who halves roughly never does that.
[[nodiscard]] bool isPoorGuess(Range possible, Number guess);

// "The middle of what is left is (3 + 99) / 2 = 51."
[[nodiscard]] std::string sumForMiddle(Range possible);

// Sets the middle against a poor guess, given what was possible before its hint and after it.
[[nodiscard]] std::string halvingLesson(Range before, Number guess, Range after);

}  // namespace guess
