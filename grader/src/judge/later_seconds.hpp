// Catches a program that passed only by the luck of the clock:
//     srand(time(0));
//     int guess = rand() % 100 + 1;  // and from then on it halves
// All its games may fall within one second, and so open with the same number. If that number is
// near the middle, none of them takes too many guesses.
#pragma once

#include "judge/scorecard.hpp"
#include "options/settings.hpp"
#include "play/machine.hpp"

namespace guess::grade {

// If every search was in time, though some guess was off the middle, this plays a few of the games
// again in later seconds. One that then fails takes the place of its earlier result.
void tryInLaterSeconds(Scorecard& scorecard, const Settings& settings, const Machine& machine);

}  // namespace guess::grade
