// Makes a solver's bytes and its command safe to show.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace guess::grade {

inline constexpr std::size_t quotationLength = 60;
// Trimmed, made readable, shortened to that length, and between double quotes.
[[nodiscard]] std::string quotation(std::string_view bytes);

// The text with the replacement in place of each such byte.
[[nodiscard]] std::string replaced(std::string_view text, char byte, std::string_view replacement);

// A way to write some bytes as \xNN: `readable`, or `escaped` for plain ASCII.
using Escaping = std::string (*)(std::string_view);

// Each gives text that a shell reads back as this word. The first uses no quotes unless it must,
// and the second gives the form $'a\x09b'.
[[nodiscard]] std::string quotedForShell(std::string_view word, Escaping escape);
[[nodiscard]] std::string inDollarQuotes(std::string_view word, Escaping escape);

}  // namespace guess::grade
