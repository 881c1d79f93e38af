// Small tools for building text.
#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "guess/range.hpp"

namespace guess {

inline constexpr std::size_t screenWidth = 80;

template <typename Type>
concept WholeNumber = std::integral<Type> && sizeof(Type) > 1;  // so neither char nor bool

// The parts that concat takes. The types are exact, so a bool or a double does not compile.
void append(std::string& text, std::string_view part);
void append(std::string& text, Range part);  // as "1 to 100"
void append(std::string& text, WholeNumber auto part) { text += std::to_string(part); }
void append(std::string& text, std::same_as<char> auto part) { text += part; }

// Joins strings, characters, integers and ranges: concat("from ", 1) is "from 1".
[[nodiscard]] std::string concat(const auto&... parts) {
  std::string text;
  (append(text, parts), ...);
  return text;
}

// The pieces in order, with the separator between each two.
[[nodiscard]] std::string joined(const std::vector<std::string>& pieces,
                                 std::string_view separator);

// "1 try" or "2 tries".
[[nodiscard]] std::string counted(Count count, std::string_view one, std::string_view many);

// "5.80". The value must not be negative.
[[nodiscard]] std::string twoDecimals(double value);

// These two add spaces up to `width`.
[[nodiscard]] std::string alignLeft(std::string_view text, std::size_t width);
[[nodiscard]] std::string alignRight(std::string_view text, std::size_t width);

// Breaks each line that is wider than the screen, between words.
[[nodiscard]] std::string wrapped(std::string_view text);

inline constexpr std::string_view hexDigits = "0123456789abcdef";

// The byte as \xNN.
[[nodiscard]] std::string hexEscape(char c);

// Shows each byte that is not printable ASCII as \xNN, so that none can steer a terminal.
[[nodiscard]] std::string escaped(std::string_view text);
[[nodiscard]] bool isPrintable(std::string_view text);

// Escaped, and between double quotes.
[[nodiscard]] std::string inQuotes(std::string_view text);

}  // namespace guess
