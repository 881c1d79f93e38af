// The doubt about a program that may accuse a cheat in words of its own.
#pragma once

#include <optional>
#include <string>

#include "judge/doubts.hpp"
#include "judge/scorecard.hpp"
#include "options/talk.hpp"
#include "play/result.hpp"

namespace guess::grade {

// Each line that it printed in a game in which it may have found the secret, once, with {} for each
// number.
[[nodiscard]] std::string usualLinesIn(const Scorecard& scorecard, const Talk& talk);

[[nodiscard]] std::optional<Doubt> doubtAboutAccusation(const Result& game,
                                                        const std::string& usualLines);

}  // namespace guess::grade
