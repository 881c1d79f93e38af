#include "console/strings.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace guess {
namespace {

bool isPrintableByte(char c) { return c >= ' ' && c <= '~'; }

std::string padding(std::string_view text, std::size_t width) {
  const std::size_t missing = width - std::min(width, text.size());
  std::string spaces(missing, ' ');
  return spaces;
}

}  // namespace

void append(std::string& text, std::string_view part) { text += part; }

void append(std::string& text, Range part) { text += concat(part.low, " to ", part.high); }

std::string joined(const std::vector<std::string>& pieces, std::string_view separator) {
  std::string text;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (i > 0) {
      text += separator;
    }
    text += pieces[i];
  }
  return text;
}

std::string counted(Count count, std::string_view one, std::string_view many) {
  return concat(count, " ", count == 1 ? one : many);
}

std::string twoDecimals(double value) {
  const Count hundredths = std::llround(value * 100);
  return concat(hundredths / 100, ".", hundredths / 10 % 10, hundredths % 10);
}

std::string alignLeft(std::string_view text, std::size_t width) {
  return concat(text, padding(text, width));
}

std::string alignRight(std::string_view text, std::size_t width) {
  return concat(padding(text, width), text);
}

std::string wrapped(std::string_view text) {
  std::string result(text);
  std::size_t lineStart = 0;
  std::size_t lastSpace = 0;
  for (std::size_t i = 0; i < result.size(); ++i) {
    if (result[i] == '\n') {
      lineStart = i + 1;
      continue;
    }
    if (result[i] == ' ') {
      lastSpace = i;
    }
    if (i - lineStart >= screenWidth && lastSpace > lineStart) {
      result[lastSpace] = '\n';
      lineStart = lastSpace + 1;
    }
  }
  return result;
}

std::string hexEscape(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return concat("\\x", hexDigits[byte / 16U], hexDigits[byte % 16U]);
}

std::string escaped(std::string_view text) {
  std::string shown;
  for (const char c : text) {
    if (isPrintableByte(c)) {
      shown += c;
    } else {
      shown += hexEscape(c);
    }
  }
  return shown;
}

bool isPrintable(std::string_view text) {
  return std::all_of(text.begin(), text.end(), isPrintableByte);
}

std::string inQuotes(std::string_view text) { return concat("\"", escaped(text), "\""); }

}  // namespace guess
