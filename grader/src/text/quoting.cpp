#include "text/quoting.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "console/line.hpp"
#include "console/strings.hpp"
#include "console/typed.hpp"
#include "text/readable.hpp"

namespace guess::grade {
namespace {

bool needsNoQuotes(std::string_view word) {
  constexpr std::string_view harmless = "abcdefghijklmnopqrstuvwxyz0123456789+,-./:=@_";
  return !word.empty() &&
         lowerCaseSingleSpaced(word).find_first_not_of(harmless) == std::string::npos;
}

// An apostrophe ends the quotes, is added by itself, and opens them again.
std::string inSingleQuotes(std::string_view word) {
  return concat("'", replaced(word, "'", R"('\'')"), "'");
}

std::string octalEscape(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return concat("\\", byte / 64, byte / 8 % 8, byte % 8);
}

// What printf turns back into the text. It would take a first hyphen for an option.
std::string printfFormatOf(std::string_view text) {
  constexpr std::string_view special = R"(%\')";
  std::string format;
  while (!text.empty()) {
    const std::size_t length = lengthOfPrintable(text);
    const bool isSpecial = special.find(text.front()) != std::string_view::npos ||
                           (format.empty() && text.front() == '-');
    if (length == 0 || isSpecial) {
      format += octalEscape(text.front());
      text.remove_prefix(1);
    } else {
      format += text.substr(0, length);
      text.remove_prefix(length);
    }
  }
  return format;
}

std::string throughPrintf(std::string_view word) {
  // $(...) drops the newlines at its end. A shell has one to hand, as the third byte of IFS.
  std::string lastNewlines;
  while (word.ends_with('\n')) {
    word.remove_suffix(1);
    lastNewlines += "${IFS#??}";
  }
  return concat("\"$(printf '", printfFormatOf(word), "')", lastNewlines, "\"");
}

}  // namespace

std::string quotation(std::string_view bytes, std::size_t mostCharacters) {
  return concat("\"", shortened(trimmed(bytes), mostCharacters), "\"");
}

std::string quotedQuestion(std::string_view bytes) {
  constexpr std::size_t keptAtStart = 30;
  constexpr std::size_t keptAtEnd = 100;
  const std::string line(trimmed(replaced(bytes, "\n", " ")));
  std::vector<std::size_t> starts;  // of the characters
  for (std::size_t place = 0; place < line.size();) {
    starts.push_back(place);
    place += std::max<std::size_t>(lengthOfPrintable(std::string_view(line).substr(place)), 1);
  }
  if (starts.size() <= keptAtStart + keptAtEnd) {
    return concat("\"", readable(line), "\"");
  }
  return concat("\"", shortened(line, keptAtStart),
                readable(line.substr(starts[starts.size() - keptAtEnd])), "\"");
}

std::string replaced(std::string_view text, std::string_view part, std::string_view replacement) {
  std::string result;
  for (std::size_t place = text.find(part); place != std::string_view::npos;
       place = text.find(part)) {
    result += concat(text.substr(0, place), replacement);
    text.remove_prefix(place + part.size());
  }
  return concat(result, text);
}

std::string withoutPath(const std::string& folder, const std::string& text) {
  return folder.empty() ? text : replaced(replaced(text, folder + "/", ""), folder, ".");
}

std::string quotedForShell(std::string_view word) {
  if (needsNoQuotes(word)) {
    return std::string(word);
  }
  return readable(word) == word ? inSingleQuotes(word) : throughPrintf(word);
}

std::string quotedForShell(std::vector<std::string> words) {
  for (std::string& word : words) {
    word = quotedForShell(word);
  }
  return joined(words, " ");
}

}  // namespace guess::grade
