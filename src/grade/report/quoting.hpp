// Makes a solver's bytes and its command safe to show.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace guess::grade {

// Escaped, and if that is wider than `width`, cut between two escapes and ended with "...".
[[nodiscard]] std::string shortened(std::string_view bytes, std::size_t width);

inline constexpr std::size_t quotationWidth = 32;
// Trimmed, shortened to that width, and between double quotes.
[[nodiscard]] std::string quotation(std::string_view bytes);

// The text with the replacement in place of each such byte.
[[nodiscard]] std::string replaced(std::string_view text, char byte, std::string_view replacement);

// Printable ASCII that a shell reads back as these words.
[[nodiscard]] std::string commandForShell(const std::vector<std::string>& words);

}  // namespace guess::grade
