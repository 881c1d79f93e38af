// Looking for a teacher's words in what a program has printed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/numerals.hpp"

namespace guess::grade {

// In a text to look for, this stands for a number.
inline constexpr std::string_view numberMark = "{}";

[[nodiscard]] bool hasNumberMark(std::string_view text);

// The words around the numbers, in lower case and with one space for each run of white space.
using Pattern = std::vector<std::string>;

[[nodiscard]] Pattern patternOf(std::string_view text);
// A prompt with no {} has its number after it.
[[nodiscard]] Pattern patternOfPrompt(std::string_view prompt);

struct Match {
  Span whole;
  Span number;  // the last, if the pattern has any
};

// In order. The case of A to Z and the amount of white space do not matter.
[[nodiscard]] std::vector<Match> matchesOf(const Pattern& pattern, std::string_view text);
// Those of each of these texts to look for, one text after another.
[[nodiscard]] std::vector<Match> matchesOfAny(const std::vector<std::string>& wanted,
                                              std::string_view text);

// Whether the reply stands in the text as a whole word, and in the same case. "(y/n)" and "(y)es"
// name y, but "(yes/no)", "(Y/N)" and "Ready?" do not.
[[nodiscard]] bool namesReply(std::string_view text, std::string_view reply);

}  // namespace guess::grade
