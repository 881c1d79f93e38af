#include "grade/report/quoting.hpp"

#include <string>
#include <string_view>

#include "console/line.hpp"
#include "console/strings.hpp"
#include "console/typed.hpp"
#include "grade/readable.hpp"

namespace guess::grade {
namespace {

bool needsNoQuotes(std::string_view word) {
  constexpr std::string_view harmless = "abcdefghijklmnopqrstuvwxyz0123456789+,-./:=@_";
  return !word.empty() &&
         lowerCaseSingleSpaced(word).find_first_not_of(harmless) == std::string::npos;
}

// An apostrophe ends the quotes, is added by itself, and opens them again.
std::string inSingleQuotes(std::string_view word) {
  return concat("'", replaced(word, '\'', R"('\'')"), "'");
}

}  // namespace

std::string quotation(std::string_view bytes) {
  return concat("\"", shortened(trimmed(bytes), quotationLength), "\"");
}

std::string replaced(std::string_view text, char byte, std::string_view replacement) {
  std::string result;
  for (const char c : text) {
    if (c == byte) {
      result += replacement;
    } else {
      result += c;
    }
  }
  return result;
}

// Only between $' and ' does a shell turn \xNN back into its byte.
std::string inDollarQuotes(std::string_view word, Escaping escape) {
  const std::string withBackslashesDoubled = replaced(word, '\\', R"(\\)");
  return concat("$'", escape(replaced(withBackslashesDoubled, '\'', R"(\')")), "'");
}

std::string quotedForShell(std::string_view word, Escaping escape) {
  if (needsNoQuotes(word)) {
    return std::string(word);
  }
  return escape(word) == word ? inSingleQuotes(word) : inDollarQuotes(word, escape);
}

}  // namespace guess::grade
