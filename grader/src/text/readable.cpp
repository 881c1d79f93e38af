#include "text/readable.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cwchar>
#include <cwctype>
#include <string>
#include <string_view>

#include "console/strings.hpp"
#include "console/typed.hpp"
#include "guess/range.hpp"
#include "rules/ranges.hpp"

namespace guess::grade {
namespace {

// The C library calls these printable, but they reorder the line around them on a screen.
bool setsDirection(Number character) {
  constexpr auto directionMarks = std::to_array<Range>(
      {{0x061C, 0x061C}, {0x200E, 0x200F}, {0x202A, 0x202E}, {0x2066, 0x2069}});
  return anyContains(directionMarks, character);
}

// Some 8-bit locales have letters here, but a terminal may take such a byte for a command.
bool isEightBitControl(char byte) {
  return Range{0x80, 0x9F}.contains(static_cast<unsigned char>(byte));
}

struct Character {
  std::size_t length = 1;
  wchar_t code = 0;  // 0 for a byte that is no part of a character

  [[nodiscard]] std::size_t columns() const {
    return static_cast<std::size_t>(std::max(wcwidth(code), 0));
  }
};

Character firstCharacterOf(std::string_view bytes) {
  std::mbstate_t state{};
  wchar_t code = 0;
  const std::size_t length = std::mbrtowc(&code, bytes.data(), bytes.size(), &state);
  const bool isValid = length > 0 && length <= bytes.size();  // its two errors are huge lengths
  return isValid ? Character{length, code} : Character();
}

// The length of as much of the first line as one row takes.
std::size_t lengthOfRow(std::string_view text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  std::size_t length = 0;
  for (std::size_t columns = 0; length < line.size();) {
    const Character next = firstCharacterOf(line.substr(length));
    columns += next.columns();
    if (columns > screenWidth) {
      const std::size_t space = line.rfind(' ', length);
      return space != std::string_view::npos && space > length / 2 ? space : length;
    }
    length += next.length;
  }
  return length;
}

}  // namespace

std::size_t lengthOfPrintable(std::string_view bytes) {
  const auto [length, code] = firstCharacterOf(bytes);
  const bool isText = std::iswprint(static_cast<std::wint_t>(code)) != 0 && !setsDirection(code) &&
                      !isEightBitControl(bytes.front());
  return isText ? length : 0;
}

bool isLetter(char byte) {
  return (lowerCase(byte) >= 'a' && lowerCase(byte) <= 'z') ||
         static_cast<unsigned char>(byte) > 127;
}

bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }

bool hasWords(std::string_view text) { return std::any_of(text.begin(), text.end(), isLetter); }

std::string readable(std::string_view bytes) { return shortened(bytes, bytes.size()); }

std::string shortened(std::string_view bytes, std::size_t mostCharacters) {
  std::string text;
  for (std::size_t characters = 0; characters < mostCharacters && !bytes.empty(); ++characters) {
    if (const std::size_t length = lengthOfPrintable(bytes); length > 0) {
      text += bytes.substr(0, length);
      bytes.remove_prefix(length);
    } else {
      text += escaped(bytes.substr(0, 1));
      bytes.remove_prefix(1);
    }
  }
  return bytes.empty() ? text : text + "...";
}

std::size_t columnsOf(std::string_view text) {
  std::size_t columns = 0;
  while (!text.empty()) {
    const Character next = firstCharacterOf(text);
    columns += next.columns();
    text.remove_prefix(next.length);
  }
  return columns;
}

std::string paddedTo(std::size_t columns, std::string_view text) {
  return concat(text, std::string(columns - std::min(columns, columnsOf(text)), ' '));
}

std::string fittedToScreen(std::string_view text) {
  std::string rows;
  while (!text.empty()) {
    const std::size_t length = lengthOfRow(text);
    rows += concat(text.substr(0, length), "\n");
    text.remove_prefix(length);
    if (text.starts_with(' ') || text.starts_with('\n')) {
      text.remove_prefix(1);
    }
  }
  return rows;
}

std::size_t rowsOnScreen(std::string_view text) {
  const std::string rows = fittedToScreen(text);
  return static_cast<std::size_t>(std::count(rows.begin(), rows.end(), '\n'));
}

}  // namespace guess::grade
