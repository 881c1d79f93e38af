// The coach's reports on a round and on several rounds.
#pragma once

#include "game/player.hpp"
#include "guess/review.hpp"
#include "guess/tally.hpp"

namespace guess {

// The review must have at least one guess.
[[nodiscard]] std::string reportRound(const Review& review, Outcome outcome);
// What the words in that report mean.
[[nodiscard]] std::string_view reportKey(Yardstick yardstick);
[[nodiscard]] std::string whyNoPar(int lies);
// For a round in which the computer guessed.
[[nodiscard]] std::string reportSearch(const Round& round);
// `par` is 0 if there is none.
[[nodiscard]] std::string reportTally(const Tally& tally, double par, Terminal terminal);

}  // namespace guess
