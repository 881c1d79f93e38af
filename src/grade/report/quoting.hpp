// Makes a solver's bytes and its command safe to show.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace guess::grade {

// Escaped, and if that is wider than `width`, cut between two escapes and ended with "...".
[[nodiscard]] std::string shortened(std::string_view bytes, std::size_t width);

inline constexpr std::size_t quotationWidth = 32;
// Trimmed, shortened to that width, and between double quotes.
[[nodiscard]] std::string quotation(std::string_view bytes);

// The text with the replacement in place of each such byte.
[[nodiscard]] std::string replaced(std::string_view text, char byte, std::string_view replacement);

// Each gives text that a shell reads back as this word. The first uses no quotes unless it must.
[[nodiscard]] std::string quotedForShell(std::string_view word);
[[nodiscard]] std::string inDollarQuotes(std::string_view word);  // as in $'a\x09b'

}  // namespace guess::grade
