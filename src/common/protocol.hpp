// The three words in which a bot, which is a program that plays, gives and gets hints.
#pragma once

#include <optional>
#include <string_view>

#include "guess/guess_game.hpp"

namespace guess {

// "higher", "lower" or "correct".
[[nodiscard]] std::string_view protocolWord(Hint hint);

// The hint that one of those words stands for, in any letter case.
[[nodiscard]] std::optional<Hint> hintFromProtocol(std::string_view word);

}  // namespace guess
