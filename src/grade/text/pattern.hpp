// A text to look for in a program's output, in the form in which two such texts are compared.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace guess::grade {

// In a text to look for, this stands for a number.
inline constexpr std::string_view numberMark = "{}";

[[nodiscard]] bool hasNumberMark(std::string_view text);

// Folded text is in lower case, with one space for each run of white space, and no control bytes.
void appendFolded(std::string& text, char byte);

// The folded texts around the numbers.
using Pattern = std::vector<std::string>;

[[nodiscard]] Pattern patternOf(std::string_view text);
// A prompt with no {} has its number after it.
[[nodiscard]] Pattern patternOfPrompt(std::string_view prompt);

}  // namespace guess::grade
