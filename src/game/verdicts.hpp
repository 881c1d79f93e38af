// What a finished round proves: the secret, the false hints, or cheating.
#pragma once

#include <string>

#include "console/terminal.hpp"
#include "guess/round.hpp"

namespace guess {

[[nodiscard]] std::string secretRevealed(Number secret);

// These two list the lies, and are empty in a round that allows no lies.
[[nodiscard]] std::string verdictOnHints(const Round& round, Number secret);
[[nodiscard]] std::string verdictOnAnswers(const Round& round, Number secret);

// For a round with no candidate left.
[[nodiscard]] std::string accusation(const Round& round, Terminal terminal);

}  // namespace guess
