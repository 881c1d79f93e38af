// The coach's lesson for a game without lies: binary search, shown on the player's own guess.
#pragma once

#include <string>
#include <string_view>

#include "game/player.hpp"
#include "guess/range.hpp"
#include "guess/review.hpp"

namespace guess {

// The last word on a search by the computer.
inline constexpr std::string_view computerHalved =
    "I always guessed the middle of what was left: that is binary search.\n";
inline constexpr std::string_view computerCouldHalve =
    "Another way is always to guess the middle of what is left: binary search.\n";

// Whether either hint would leave less than two thirds. So the end of three numbers is not near.
[[nodiscard]] bool isNearMiddle(Range possible, Number guess);
// Whether a hint could leave more than three quarters. Someone who halves roughly never does that.
[[nodiscard]] bool isPoorGuess(Range possible, Number guess);

// Fewer may all be luck.
inline constexpr Count leastGuessesForPraise = 3;

// The guesses of a round, or those since its tip.
struct Stretch {
  Count numbers = 0;  // that were possible at its start
  bool followsTip = false;
  Count guesses = 0;
  bool keptNearMiddle = true;
  bool hadSlip = false;  // against the devious host, where the review names one
};

// What the coach can say about a round without lies. It says each at most once in a run.
enum class LastWord {
  Meaning,      // of binary search, where the round has shown too little for any of the others
  Advice,       // to halve
  ExactMiddle,  // would have been quicker than guesses near it
  TooFewTries,  // for a player who did halve
  Praise,
};

[[nodiscard]] LastWord lastWordOn(const Stretch& stretch, Outcome outcome, const Review& review);
// Each says what binary search is.
[[nodiscard]] std::string wordsFor(LastWord word, const Stretch& stretch);

// "The middle of what is left is (3 + 99) / 2 = 51." One number alone is just named.
[[nodiscard]] std::string sumForMiddle(Range possible);

// Against the devious host, a round can be lost long before its last try.
enum class Stakes { RoundIsOpen, RoundIsLost };

// Sets the middle against a poor guess, given what was possible before its hint and after it.
[[nodiscard]] std::string halvingLesson(Range before, Number guess, Range after, Stakes stakes);

}  // namespace guess
