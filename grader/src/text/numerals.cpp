#include "text/numerals.hpp"

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "console/typed.hpp"
#include "text/readable.hpp"

namespace guess::grade {
namespace {

// The length of this lead and the digits after it, or 0 unless the text starts with both.
std::size_t lengthOfDigitsAfter(std::string_view lead, std::string_view text) {
  if (!text.starts_with(lead)) {
    return 0;
  }
  const std::size_t end = std::min(text.find_first_not_of(decimalDigits, lead.size()), text.size());
  return end > lead.size() ? end : 0;
}

std::size_t lengthOfPart(std::initializer_list<std::string_view> leads, std::string_view text) {
  std::size_t length = 0;
  for (const std::string_view lead : leads) {
    length = std::max(length, lengthOfDigitsAfter(lead, text));
  }
  return length;
}

std::string plainDigits(std::string_view numeral) {
  const std::size_t point = numeral.find('.');
  if (point != std::string_view::npos && numeral.find_last_not_of('0') == point) {
    numeral = numeral.substr(0, point);
  }
  return withoutThousandsCommas(numeral);
}

}  // namespace

std::size_t lengthOfNumeral(std::string_view text) {
  std::size_t length = 0;
  std::size_t part = lengthOfPart({"", "+", "-", ".", "-."}, text);
  while (part > 0) {
    length += part;
    part = lengthOfPart({".", ",", "e", "e+", "e-"}, text.substr(length));
  }
  return length;
}

std::vector<Span> numeralsIn(std::string_view text) {
  constexpr std::string_view joiners = "0123456789.-abcdefghijklmnopqrstuvwxyz";
  std::vector<Span> numerals;
  for (std::size_t start = 0; start < text.size();) {
    // "1-100" has no minus sign, and "Hmm...50" no fraction.
    const bool isJoined =
        start > 0 && joiners.find(lowerCase(text[start - 1])) != std::string_view::npos;
    const std::size_t length =
        isDigit(text[start]) || !isJoined ? lengthOfNumeral(text.substr(start)) : 0;
    if (length > 0) {
      numerals.push_back({start, start + length});
    }
    start += std::max<std::size_t>(length, 1);
  }
  return numerals;
}

bool isWhole(std::string_view numeral) { return isInteger(plainDigits(numeral)); }

std::optional<Number> valueOf(std::string_view numeral) {
  return parseInteger<Number>(plainDigits(numeral));
}

}  // namespace guess::grade
