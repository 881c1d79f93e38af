// The doubt about a program that prints several numbers, of which we cannot tell its count.
#pragma once

#include "judge/doubts.hpp"
#include "judge/scorecard.hpp"
#include "options/talk.hpp"
#include "play/result.hpp"

namespace guess::grade {

// A true count in unknown words passes a game. This takes that back if another number is always one
// off, since either may be the count. After 6 guesses, only the first of these is right:
//     Attempts: 6. Wrong guesses: 5
//     Attempts: 7. Wrong guesses: 6
void failAmbiguousCounts(Scorecard& scorecard);

// Whether it miscounts, though the true count is among its numbers in every game:
//     That took 3 tries. I always win within 4 guesses.
[[nodiscard]] bool mayCountInOtherWords(const Scorecard& scorecard);

// For a game in which such a program has miscounted.
[[nodiscard]] Doubt doubtAboutCount(const Result& game, const Talk& talk);

}  // namespace guess::grade
