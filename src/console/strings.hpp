// Small tools for reading and building text.
#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "guess/range.hpp"

namespace guess {

inline constexpr std::size_t screenWidth = 80;

template <typename Type>
concept Whole = std::integral<Type> && sizeof(Type) > 1;  // so neither char nor bool

inline void append(std::string& text, Whole auto part) { text += std::to_string(part); }
inline void append(std::string& text, std::string_view part) { text += part; }
inline void append(std::string& text, std::same_as<char> auto part) { text += part; }
inline void append(std::string& text, Range part) {
  text += std::to_string(part.low) + " to " + std::to_string(part.high);
}

// Joins strings, characters, integers and ranges. Nothing else converts, so nothing is garbled.
[[nodiscard]] std::string concat(const auto&... parts) {
  std::string text;
  (append(text, parts), ...);
  return text;
}

// "1 try" or "2 tries".
[[nodiscard]] std::string counted(Count count, std::string_view one, std::string_view many);
// For a value that is not negative.
[[nodiscard]] std::string twoDecimals(double value);
[[nodiscard]] std::string alignLeft(std::string text, std::size_t width);
// In lower case, and with one space for each run of spaces and tabs.
[[nodiscard]] std::string folded(std::string_view text);
// Shows each byte that is not printable ASCII as \xNN, so that none can steer a terminal.
[[nodiscard]] std::string escaped(std::string_view text);
[[nodiscard]] std::string inQuotes(std::string_view text);
// Refused text in quotes, and the cause if its bytes show one, or else `note`.
[[nodiscard]] std::string explained(std::string_view text, std::string_view note);
// The note for text that was meant for a number but is not written as one.
[[nodiscard]] std::string_view noteOnDigits(std::string_view text);

// A row in a table of the words that a user can choose from.
template <typename Meaning>
struct Word {
  std::string_view text;
  Meaning meaning;
};

template <typename Meaning, std::size_t size>
[[nodiscard]] std::optional<Meaning> meaningOf(std::string_view typed,
                                               const std::array<Word<Meaning>, size>& words) {
  for (const Word<Meaning>& word : words) {
    if (word.text == folded(typed)) {
      return word.meaning;
    }
  }
  return std::nullopt;
}

// Decimal digits after an optional sign, and nothing else, however large the value.
[[nodiscard]] bool isInteger(std::string_view text);

// "1,000" gives "1000". Text with a comma in any other place comes back as it is.
[[nodiscard]] std::string ungrouped(std::string_view text);

// Nothing unless the text is an integer whose value fits.
template <typename Integer>
[[nodiscard]] std::optional<Integer> parseInteger(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) {
    text.remove_prefix(1);
  }
  Integer value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) {
    return std::nullopt;
  }
  return value;
}

}  // namespace guess
