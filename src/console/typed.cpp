#include "console/typed.hpp"

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "console/strings.hpp"

namespace guess {
namespace {

using namespace std::string_view_literals;

// Bytes that give away why some text was refused.
struct Symptom {
  std::string_view bytes;
  std::string_view cause;
};

constexpr std::string_view savedAsUtf16 = "this looks like UTF-16, so save it as UTF-8";

// The first match counts, as UTF-16 has carriage returns too.
constexpr auto symptoms = std::to_array<Symptom>({
    {"\0\0"sv, "this is not UTF-8 text"},
    {"\0"sv, savedAsUtf16},
    {"\xFF\xFE", savedAsUtf16},
    {"\x1b", "arrow keys do not work here"},
    {"\r", "lines must end in LF or CRLF, not in CR alone"},
});

std::string withThousandsCommas(std::string number) {
  const std::size_t firstDigit = lengthOfSign(number);
  for (std::size_t groupEnd = number.size(); groupEnd > firstDigit + 3; groupEnd -= 3) {
    number.insert(groupEnd - 3, 1, ',');
  }
  return number;
}

}  // namespace

char lowerCase(char c) {
  const bool isCapital = c >= 'A' && c <= 'Z';
  return isCapital ? static_cast<char>(c - 'A' + 'a') : c;
}

std::string lowerCaseSingleSpaced(std::string_view text) {
  std::string result;
  for (const char c : text) {
    const bool isBlank = c == ' ' || c == '\t';
    if (!isBlank) {
      result += lowerCase(c);
    } else if (!result.ends_with(' ')) {
      result += ' ';
    }
  }
  return result;
}

bool isWhiteSpace(char c) { return " \t\n\v\f\r"sv.find(c) != std::string_view::npos; }

bool isControlByte(char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7f'; }

std::size_t lengthOfSign(std::string_view text) {
  return text.starts_with('+') || text.starts_with('-') ? 1 : 0;
}

bool isInteger(std::string_view text) {
  const std::string_view digits = text.substr(lengthOfSign(text));
  return !digits.empty() && digits.find_first_not_of(decimalDigits) == std::string_view::npos;
}

std::string withoutThousandsCommas(std::string_view text) {
  std::string bare(text);
  std::erase(bare, ',');
  const bool startsWithZero = bare[lengthOfSign(bare)] == '0';  // 0,500 is a half
  if (withThousandsCommas(bare) == text && !startsWithZero) {
    return bare;
  }
  return std::string(text);
}

std::string quotedWithCause(std::string_view text, std::string_view note) {
  for (const auto& [bytes, cause] : symptoms) {
    if (text.find(bytes) != std::string_view::npos) {
      return concat(inQuotes(text), " (", cause, ")");
    }
  }
  if (note.empty() && !isPrintable(text)) {
    return concat(inQuotes(text), " (only plain letters work here)");
  }
  return concat(inQuotes(text), note);
}

std::string_view noteOnDigits(std::string_view text) {
  const bool hasDigit = text.find_first_of(decimalDigits) != std::string_view::npos;
  const bool isWord = isPrintable(text) && !hasDigit;
  if (isWord || isInteger(text)) {
    return "";
  }
  return " (plain digits only)";
}

}  // namespace guess
