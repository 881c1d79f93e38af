// The coach's reports on a round and on several rounds.
#pragma once

#include <string>

#include "guess/review.hpp"
#include "guess/tally.hpp"

namespace guess {

// These two need a review with at least one guess.
[[nodiscard]] std::string reportWin(const Review& review);
[[nodiscard]] std::string reportLoss(const Review& review);

[[nodiscard]] std::string reportTally(const Tally& tally, Range range, Yardstick yardstick);

}  // namespace guess
