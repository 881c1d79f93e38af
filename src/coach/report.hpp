// The coach's reports on a round and on several rounds.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "console/terminal.hpp"
#include "game/player.hpp"
#include "guess/range.hpp"
#include "guess/review.hpp"
#include "guess/round.hpp"
#include "guess/tally.hpp"

namespace guess {

// Against the devious host there is none.
enum class Luck { Counts, IsGone };

[[nodiscard]] constexpr bool showsLuck(Outcome outcome, Luck luck) {
  return outcome == Outcome::Won && luck == Luck::Counts;
}

// The guess after which no play could win the round in its tries.
struct Defeat {
  Count ordinal = 0;  // 0 if the round was lost from the start
  Number guess = 0;
  // Only without lies, where these two show why.
  Count triesLeft = 0;
  Count numbersLeft = 0;
};

// A table of the round's guesses, their totals, and where it went wrong. The review must have at
// least one guess.
[[nodiscard]] std::string reportRound(const Review& review, Outcome outcome, Luck luck,
                                      std::optional<Defeat> defeat = std::nullopt);

// What the words in that report mean.
[[nodiscard]] std::string reportKey(Yardstick yardstick);
inline constexpr std::string_view keyToLuck =
    "Luck: how many guesses chance saved or added, besides par and cost.\n";

// Why a round with so many lies was not judged. Par is the guesses that perfect play takes.
[[nodiscard]] std::string whyNoPar(int lies);

// Praise for a perfect round, and where to go next if there is a next step.
[[nodiscard]] std::string nextHarderGame(Luck luck, int lies, Count numbers);

// Names the hints that had ruled the guess out before it was made.
[[nodiscard]] std::string alreadyRuledOut(const Round& round, Number guess);

// The closing words on a round in which the computer guessed.
[[nodiscard]] std::string reportSearch(const Round& round);

// The summary of several rounds. `par` is 0 if they were not judged.
[[nodiscard]] std::string reportTally(const Tally& tally, double par, Terminal terminal);

}  // namespace guess
