#include "game/validator.hpp"

#include "console/line.hpp"
#include "console/strings.hpp"

namespace guess {
namespace {

std::string_view noteOnEscapes(std::string_view typed) {
  if (escaped(typed) == typed) {
    return "";
  }
  // UTF-16 has a CR at the end of a line too, but among zero bytes.
  const bool bareReturns =
      typed.find('\r') != std::string_view::npos && typed.find('\0') == std::string_view::npos;
  return bareReturns ? " (lines must end in LF or CRLF, not in CR alone)"
                     : " (the \\x bytes are not plain ASCII text)";
}

Invalid refusal(std::string_view wanted, std::string_view typed, std::string_view remark = "") {
  return {concat("guess: expected ", wanted, ", but got ", inQuotes(typed), remark,
                 noteOnEscapes(typed), "\n")};
}

// Judged by its digits, since it may be too long for any integer type.
bool isNegativeNumber(std::string_view line) {
  return line.starts_with('-') &&
         line.find_first_not_of("0123456789", 1) == std::string_view::npos &&
         line.find_first_not_of('0', 1) != std::string_view::npos;
}

Reply<Hint> botHint(std::string_view line) {
  const std::string word = lowercase(line);
  if (word == "higher") {
    return Hint::Higher;
  }
  if (word == "lower") {
    return Hint::Lower;
  }
  if (word == "correct") {
    return Hint::Correct;
  }
  return refusal("higher, lower or correct", line);
}

// A person describes the guess and a Hint describes the secret, so the direction turns here.
Reply<Hint> personHint(std::string_view line) {
  const std::string word = lowercase(line);
  if (word == "h" || word == "high") {
    return Hint::Lower;
  }
  if (word == "l" || word == "low") {
    return Hint::Higher;
  }
  if (word == "y" || word == "yes") {
    return Hint::Correct;
  }
  const bool ambiguous = word == "higher" || word == "lower";
  return refusal("h (too high), l (too low) or y (yes)", line,
                 ambiguous ? ", which could mean either direction" : "");
}

}  // namespace

Invalid overlong(std::string_view line) {
  return refusal(concat("a line of at most ", std::to_string(lineLimit), " bytes"), abridged(line));
}

Reply<Number> InputValidator::guess(std::string_view line) const {
  const auto number = parseInteger<Number>(line);
  if (number && range_.contains(*number)) {
    return *number;
  }
  if (quits(line) || (negativeGivesUp_ && isNegativeNumber(line))) {
    return Leave{};
  }
  return refusal(concat("a whole number from ", range_), line);
}

Reply<bool> InputValidator::playAgain(std::string_view line) const {
  const std::string word = lowercase(line);
  if (word == "y" || (forgiving_ && word == "yes")) {
    return true;
  }
  if (word == "n" || (forgiving_ && word == "no") || quits(line)) {
    return false;
  }
  return refusal("Y or N", line);
}

Reply<Hint> InputValidator::hint(std::string_view line) const {
  if (quits(line)) {
    return Leave{};
  }
  return bot_ ? botHint(line) : personHint(line);
}

bool InputValidator::quits(std::string_view line) const {
  const std::string word = lowercase(line);
  return forgiving_ && (word == "q" || word == "quit");
}

}  // namespace guess
