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

// Printable ASCII that a shell reads back as this one word.
[[nodiscard]] std::string quotedForShell(std::string_view word);
// The same for all the words of a command.
[[nodiscard]] std::string commandForShell(const std::vector<std::string>& words);

}  // namespace guess::grade
