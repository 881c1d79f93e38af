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

// Text that any POSIX shell reads back as this word, on one line. It has no quotes unless it must.
[[nodiscard]] std::string quotedForShell(std::string_view word);

// The same in the form $'a\x09b', which is all ASCII, but which a plain sh does not know. The bytes
// in `alsoEscaped` are written as \xNN too.
[[nodiscard]] std::string inDollarQuotes(std::string_view word, std::string_view alsoEscaped);

}  // namespace guess::grade
