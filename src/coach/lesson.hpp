// The coach's lesson for a game with one lie: a rule to win by, shown on the player's own slip.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "guess/candidates.hpp"
#include "guess/exact_search.hpp"
#include "guess/range.hpp"
#include "guess/review.hpp"

namespace guess {

inline constexpr std::string_view ruleForOneLie =
    "Rule: a number \"needs a lie\" if it can be the secret only when a hint was false.\n"
    "Count the numbers left: those that need no lie three times each, the rest once.\n"
    "Halve the total, rounded up. Go up from the lowest number, counting in that way,\n"
    "and guess the number at which you reach that half. On 0 to 99, it is good play.\n";

// The rule worked through on the position before a slip, which is a guess that cost something.
// Empty if the rule would not have found one of the best guesses there. Both positions must have a
// candidate, and be within reach.
[[nodiscard]] std::string workedCount(const Candidates& before, const Candidates& after,
                                      ExactSearch& search);

// The rule is not perfect play, so its own guess can be a slip. This says so, and how many guesses
// the rule then takes in all. Empty if the slip was not the rule's guess.
[[nodiscard]] std::string noteOnRulesSlip(const Candidates& before, const Choice& slip,
                                          std::optional<Count> tries);

}  // namespace guess
