// What someone typed, as a word or a number, and what to tell them if it is neither.
#pragma once

#include <array>
#include <charconv>
#include <optional>

#include "console/strings.hpp"

namespace guess {

// In lower case, and with one space for each run of spaces and tabs.
[[nodiscard]] inline std::string folded(std::string_view text) {
  std::string plain;
  for (const char c : text) {
    if (c != ' ' && c != '\t') {
      plain += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    } else if (!plain.ends_with(' ')) {
      plain += ' ';
    }
  }
  return plain;
}

// A row in a table of the words that a user can choose from.
template <typename Meaning>
struct Word {
  std::string_view text;
  Meaning meaning;
};

template <typename Meaning, std::size_t size>
[[nodiscard]] std::optional<Meaning> meaningOf(std::string_view typed,
                                               const std::array<Word<Meaning>, size>& words) {
  for (const std::string plain = folded(typed); const Word<Meaning>& word : words) {
    if (word.text == plain) {
      return word.meaning;
    }
  }
  return std::nullopt;
}

inline constexpr std::string_view decimalDigits = "0123456789";

// Decimal digits after an optional sign, and nothing else, however large the value.
[[nodiscard]] inline bool isInteger(std::string_view text) {
  text.remove_prefix(text.starts_with('+') || text.starts_with('-') ? 1 : 0);
  return !text.empty() && text.find_first_not_of(decimalDigits) == std::string_view::npos;
}

// "1,000" gives "1000". Text with a comma in any other place comes back as it is.
[[nodiscard]] inline std::string ungrouped(std::string_view text) {
  std::string plain(text);
  std::erase(plain, ',');
  const std::size_t first = plain.starts_with('+') || plain.starts_with('-') ? 1 : 0;
  std::string grouped = plain;
  for (std::size_t end = plain.size(); end > first + 3; end -= 3) {
    grouped.insert(end - 3, 1, ',');
  }
  return grouped == text && plain[first] != '0' ? plain : std::string(text);  // 0,500 is a half
}

// Nothing unless the text is an integer whose value fits.
template <typename Integer>
[[nodiscard]] std::optional<Integer> parseInteger(std::string_view text) {
  const char* const first = text.data() + (text.starts_with('+') ? 1 : 0);
  Integer value = 0;
  const auto error = std::from_chars(first, text.data() + text.size(), value).ec;
  return isInteger(text) && error == std::errc{} ? std::optional(value) : std::nullopt;
}

// Refused text in quotes, and the cause if its bytes show one, or else `note`.
[[nodiscard]] inline std::string explained(std::string_view text, std::string_view note) {
  using namespace std::string_view_literals;
  constexpr auto utf16 = "this looks like UTF-16, so save it as UTF-8"sv;
  // The first match counts, as UTF-16 has carriage returns too.
  constexpr auto signs = std::to_array<Word<std::string_view>>({
      {"\0\0"sv, "this is not UTF-8 text"},
      {"\0"sv, utf16},
      {"\xFF\xFE", utf16},
      {"\x1b", "arrow keys do not work here"},
      {"\r", "lines must end in LF or CRLF, not in CR alone"},
  });
  for (const auto& [sign, cause] : signs) {
    if (text.find(sign) != std::string_view::npos) {
      return concat(inQuotes(text), " (", cause, ")");
    }
  }
  const bool foreign = note.empty() && escaped(text) != text;
  return concat(inQuotes(text), foreign ? " (only plain letters work here)" : note);
}

// The note for text that was meant for a number but is not written as one.
[[nodiscard]] inline std::string_view noteOnDigits(std::string_view text) {
  const bool isWord =
      escaped(text) == text && text.find_first_of(decimalDigits) == std::string_view::npos;
  return isWord || isInteger(text) ? "" : " (write the digits 0 to 9 alone)";
}

}  // namespace guess
