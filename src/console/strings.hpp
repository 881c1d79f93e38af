// Small tools for building text.
#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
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
[[nodiscard]] inline std::string counted(Count count, std::string_view one, std::string_view many) {
  return concat(count, " ", count == 1 ? one : many);
}

// For a value that is not negative.
[[nodiscard]] inline std::string twoDecimals(double value) {
  const Count hundredths = std::llround(value * 100);
  return concat(hundredths / 100, ".", hundredths / 10 % 10, hundredths % 10);
}

[[nodiscard]] inline std::string alignLeft(std::string text, std::size_t width) {
  text.resize(std::max(text.size(), width), ' ');
  return text;
}

// Shows each byte that is not printable ASCII as \xNN, so that none can steer a terminal.
[[nodiscard]] inline std::string escaped(std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string shown;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    shown += c >= ' ' && c <= '~' ? concat(c) : concat("\\x", hex[byte / 16U], hex[byte % 16U]);
  }
  return shown;
}

[[nodiscard]] inline std::string inQuotes(std::string_view text) {
  return concat("\"", escaped(text), "\"");
}

}  // namespace guess
