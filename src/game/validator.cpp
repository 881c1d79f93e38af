#include "game/validator.hpp"

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "console/strings.hpp"
#include "console/typed.hpp"

namespace guess {
namespace {

constexpr auto yesOrNoLetters = std::to_array<Word<bool>>({{"y", true}, {"n", false}});
constexpr auto yesOrNoWords = std::to_array<Word<bool>>({{"yes", true}, {"no", false}});

// A person describes the guess and a Hint describes the secret, so the direction turns here.
constexpr auto hintWords = std::to_array<Word<Hint>>({
    {"h", Hint::Lower},
    {"high", Hint::Lower},
    {"too high", Hint::Lower},
    {"l", Hint::Higher},
    {"low", Hint::Higher},
    {"too low", Hint::Higher},
    {"y", Hint::Correct},
    {"yes", Hint::Correct},
    {"c", Hint::Correct},
    {"correct", Hint::Correct},
});

std::string complaint(std::string_view wanted, std::string_view typed, std::string_view note) {
  return concat("guess: expected ", wanted, ", but got ", quotedWithCause(typed, note), "\n");
}

// Judged by its digits, since it may be too long for any integer type. -0 is not negative.
bool isNegative(std::string_view text) {
  const bool isZero = text.find_first_of("123456789") == std::string_view::npos;
  return isInteger(text) && text.starts_with('-') && !isZero;
}

}  // namespace

InvalidInput wrongAnswer(std::string_view wanted, std::string_view typed, std::string_view note) {
  return {InvalidInput::Kind::WrongAnswer, complaint(wanted, typed, note)};
}

std::optional<std::string> nextAnswer(const std::function<Line()>& nextLine) {
  Line line = nextLine();
  while (line.text.empty() && line.end == LineEnd::Newline) {
    line = nextLine();
  }
  if (line.end == LineEnd::OverLimit) {
    const std::string wanted = concat("a line of at most ", lineLimit, " bytes");
    throw InvalidInput(InvalidInput::Kind::Unreadable, complaint(wanted, line.text, ""));
  }
  if (line.end == LineEnd::ReadError) {
    throw InvalidInput(InvalidInput::Kind::Unreadable, "guess: input could not be read\n");
  }
  if (line.text.empty()) {
    return std::nullopt;
  }
  return line.text;
}

std::optional<Entry> InputValidator::guess(std::string_view answer) const {
  std::string digits(answer);
  if (strictness_ != Strictness::Protocol) {
    digits = withoutThousandsCommas(answer);
  }
  const std::optional<Number> number = parseInteger<Number>(digits);
  if (number && range_.contains(*number)) {
    return Entry{.guess = *number};
  }
  if (givingUp_ == GivingUp::Allowed && lowerCaseSingleSpaced(answer) == "give up") {
    return Entry{.givesUp = true};
  }
  const bool leaves = rounds_ == Rounds::One && isNegative(digits);
  if (leaves || quits(answer)) {
    return std::nullopt;
  }
  throw wrongAnswer(concat("a whole number from ", range_), answer, noteOnDigits(digits));
}

std::optional<bool> InputValidator::playAgain(std::string_view answer) const {
  if (quits(answer)) {
    return std::nullopt;
  }
  std::optional<bool> again = meaningOf(answer, yesOrNoLetters);
  if (!again.has_value() && strictness_ == Strictness::Forgiving) {
    again = meaningOf(answer, yesOrNoWords);
  }
  if (!again.has_value()) {
    throw wrongAnswer("Y or N", answer);
  }
  return again;
}

std::optional<Hint> InputValidator::hint(std::string_view answer) const {
  if (quits(answer)) {
    return std::nullopt;
  }
  if (const std::optional<Hint> hint = meaningOf(answer, hintWords)) {
    return hint;
  }
  constexpr std::string_view wanted = "h (too high), l (too low) or y (yes)";
  const std::string word = lowerCaseSingleSpaced(answer);
  if (word == "higher" || word == "lower") {
    throw wrongAnswer(wanted, answer, ", which could mean either direction");
  }
  throw wrongAnswer(wanted, answer);
}

bool InputValidator::quits(std::string_view answer) const {
  const std::string word = lowerCaseSingleSpaced(answer);
  return strictness_ == Strictness::Forgiving && (word == "q" || word == "quit");
}

}  // namespace guess
