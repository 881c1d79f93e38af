// What counts in a line of input, and what is only the way it was typed or saved.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace guess {

inline constexpr std::size_t lineLimit = 1024;

// Without the byte-order mark and carriage return that an editor may add.
[[nodiscard]] constexpr std::string_view withoutFraming(std::string_view line) {
  constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
  if (line.starts_with(byteOrderMark)) {
    line.remove_prefix(byteOrderMark.size());
  }
  if (line.ends_with('\r')) {
    line.remove_suffix(1);
  }
  return line;
}

[[nodiscard]] constexpr bool isOverlong(std::string_view line) {
  return withoutFraming(line).size() > lineLimit;
}

[[nodiscard]] constexpr std::string_view trimmed(std::string_view line) {
  constexpr std::string_view blanks = " \t\r";
  line = withoutFraming(line);
  const std::size_t first = line.find_first_not_of(blanks);
  if (first == std::string_view::npos) {
    return {};
  }
  return line.substr(first, line.find_last_not_of(blanks) - first + 1);
}

// Enough of an overlong line to recognise it by.
[[nodiscard]] inline std::string abridged(std::string_view line) {
  return std::string(withoutFraming(line).substr(0, 12)) + "...";
}

}  // namespace guess
