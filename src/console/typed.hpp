// What someone typed, as a word or a number, and what to tell them if it is neither.
#pragma once

#include <array>
#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace guess {

// Changes only A to Z.
[[nodiscard]] char lowerCase(char c);

// In lower case, and with one space for each run of spaces and tabs.
[[nodiscard]] std::string lowerCaseSingleSpaced(std::string_view text);

// A space, a tab, or any byte that ends a line or a page.
[[nodiscard]] bool isWhiteSpace(char c);

// Not text, but a command to a terminal, such as a newline or Ctrl-C.
[[nodiscard]] bool isControlByte(char c);

// A row in a table of the words that a user can choose from.
template <typename Meaning>
struct Word {
  std::string_view text;
  Meaning meaning;
};

// Looks up what was typed, whatever its case and spacing.
template <typename Meaning, std::size_t size>
[[nodiscard]] std::optional<Meaning> meaningOf(std::string_view typed,
                                               const std::array<Word<Meaning>, size>& words) {
  const std::string wanted = lowerCaseSingleSpaced(typed);
  for (const Word<Meaning>& word : words) {
    if (word.text == wanted) {
      return word.meaning;
    }
  }
  return std::nullopt;
}

inline constexpr std::string_view decimalDigits = "0123456789";

// 1 if the text starts with + or -, and otherwise 0.
[[nodiscard]] std::size_t lengthOfSign(std::string_view text);

// Decimal digits after an optional sign, and nothing else, however large the value.
[[nodiscard]] bool isInteger(std::string_view text);

// "1,000" gives "1000". Text with a comma in any other place comes back as it is.
[[nodiscard]] std::string withoutThousandsCommas(std::string_view text);

// Nothing unless the text is an integer whose value fits.
template <typename Integer>
[[nodiscard]] std::optional<Integer> parseInteger(std::string_view text) {
  if (!isInteger(text)) {
    return std::nullopt;
  }
  if (text.starts_with('+')) {
    text.remove_prefix(1);  // from_chars takes no plus sign
  }
  Integer value = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc{}) {
    return std::nullopt;
  }
  return value;
}

// Refused text in quotes. After it comes the cause if its bytes show one, or else `note`.
[[nodiscard]] std::string quotedWithCause(std::string_view text, std::string_view note);

// The note for text that was meant for a number but is not written as one. Otherwise empty.
[[nodiscard]] std::string_view noteOnDigits(std::string_view text);

}  // namespace guess
