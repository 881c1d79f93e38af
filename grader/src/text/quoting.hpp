// Makes a program's bytes and its command safe to show.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace guess::grade {

inline constexpr std::size_t quotationLength = 60;
// Trimmed, made readable, shortened, and between double quotes.
[[nodiscard]] std::string quotation(std::string_view bytes,
                                    std::size_t mostCharacters = quotationLength);

// The same for a question, on one line. A long one loses its middle, since its replies are usually
// at the end.
[[nodiscard]] std::string quotedQuestion(std::string_view bytes);

// The text with the replacement in place of each such part.
[[nodiscard]] std::string replaced(std::string_view text, std::string_view part,
                                   std::string_view replacement);

// The text with each path into that folder made relative to it. The folder may be empty.
[[nodiscard]] std::string withoutPath(const std::string& folder, const std::string& text);

// Text that any POSIX shell reads back as this word, on one line. It has no quotes unless it must.
[[nodiscard]] std::string quotedForShell(std::string_view word);
// The same for each word of a command, with spaces between.
[[nodiscard]] std::string quotedForShell(std::vector<std::string> words);

}  // namespace guess::grade
