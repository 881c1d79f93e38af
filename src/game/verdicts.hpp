// What a finished round proves: the secret, the false hints, or cheating.
#pragma once

#include <optional>
#include <string>

#include "console/terminal.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"

namespace guess {

[[nodiscard]] std::string secretRevealed(Number secret);

// Who said higher and lower: the computer, or in the reverse game the player.
enum class Speaker { Computer, Player };

// Lists the lies, and is empty in a round that allows none.
[[nodiscard]] std::string verdictOnLies(const Round& round, Number secret, Speaker speaker);

// For a round with no candidate left.
[[nodiscard]] std::string accusation(const Round& round, Terminal terminal);
// If, with lies, one of its guesses would fit but for having been denied.
[[nodiscard]] std::optional<Number> onlyDeniedGuess(const Round& round);

}  // namespace guess
