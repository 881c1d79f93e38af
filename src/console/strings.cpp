#include "console/strings.hpp"

#include <algorithm>
#include <cmath>

namespace guess {

constexpr std::string_view digits = "0123456789";

std::string counted(Count count, std::string_view one, std::string_view many) {
  return concat(count, " ", count == 1 ? one : many);
}

std::string twoDecimals(double value) {
  const Count hundredths = std::llround(value * 100);
  return concat(hundredths / 100, ".", hundredths / 10 % 10, hundredths % 10);
}

std::string alignLeft(std::string text, std::size_t width) {
  text.resize(std::max(text.size(), width), ' ');
  return text;
}

std::string folded(std::string_view text) {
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

std::string escaped(std::string_view text) {
  constexpr std::string_view hexDigits = "0123456789abcdef";
  std::string shown;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte >= ' ' && byte <= '~') {
      shown += c;
    } else {
      shown += {'\\', 'x', hexDigits[byte / 16U], hexDigits[byte % 16U]};
    }
  }
  return shown;
}

std::string inQuotes(std::string_view text) { return concat("\"", escaped(text), "\""); }

std::string explained(std::string_view text, std::string_view note) {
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

std::string_view noteOnDigits(std::string_view text) {
  const bool isWord = escaped(text) == text && text.find_first_of(digits) == std::string_view::npos;
  return isWord || isInteger(text) ? "" : " (write the digits 0 to 9 alone)";
}

bool isInteger(std::string_view text) {
  text.remove_prefix(text.starts_with('+') || text.starts_with('-') ? 1 : 0);
  return !text.empty() && text.find_first_not_of(digits) == std::string_view::npos;
}

std::string ungrouped(std::string_view text) {
  std::string plain(text);
  std::erase(plain, ',');
  const std::size_t first = plain.starts_with('+') || plain.starts_with('-') ? 1 : 0;
  std::string grouped = plain;
  for (std::size_t end = plain.size(); end > first + 3; end -= 3) {
    grouped.insert(end - 3, 1, ',');
  }
  return grouped == text && plain[first] != '0' ? plain : std::string(text);  // 0,500 is a half
}

}  // namespace guess
