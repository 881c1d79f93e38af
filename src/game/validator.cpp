#include "game/validator.hpp"

#include "console/strings.hpp"
#include "console/typed.hpp"

namespace guess {
namespace {

constexpr std::array<Word<bool>, 2> yesOrNoLetters{{{"y", true}, {"n", false}}};
constexpr std::array<Word<bool>, 2> yesOrNoWords{{{"yes", true}, {"no", false}}};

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

}  // namespace

InvalidInput::InvalidInput(std::string_view wanted, std::string_view typed, std::string_view remark)
    : std::runtime_error(
          concat("guess: expected ", wanted, ", but got ", quotedWithCause(typed, remark), "\n")) {}

std::optional<std::string> nextAnswer(const std::function<Line()>& nextLine) {
  Line line;
  while (line.text.empty() && line.end == LineEnd::Newline) {
    line = nextLine();
  }
  if (line.end == LineEnd::OverLimit) {
    throw InvalidInput(concat("a line of at most ", lineLimit, " bytes"), line.text);
  }
  if (line.end == LineEnd::ReadError) {
    throw InvalidInput("guess: input could not be read\n");
  }
  return line.text.empty() ? std::nullopt : std::optional(line.text);
}

std::optional<Number> InputValidator::guess(std::string_view answer) const {
  const std::string digits =
      strictness_ == Strictness::Protocol ? concat(answer) : withoutThousandsCommas(answer);
  const auto number = parseInteger<Number>(digits);
  if (number && range_.contains(*number)) {
    return number;
  }
  // Judged by its digits, since it may be too long for any integer type.
  const bool negative = digits.starts_with('-') && isInteger(digits) && number != 0;
  if (quits(answer) || (rounds_ == Rounds::One && negative)) {
    return std::nullopt;
  }
  throw InvalidInput(concat("a whole number from ", range_), answer, noteOnDigits(digits));
}

std::optional<bool> InputValidator::playAgain(std::string_view answer) const {
  auto again = meaningOf(answer, yesOrNoLetters);
  if (!again.has_value() && strictness_ == Strictness::Forgiving) {
    again = meaningOf(answer, yesOrNoWords);
  }
  if (again.has_value() || quits(answer)) {
    return again;
  }
  throw InvalidInput("Y or N", answer);
}

std::optional<Hint> InputValidator::hint(std::string_view answer) const {
  const auto hint = meaningOf(answer, hintWords);
  if (hint || quits(answer)) {
    return hint;
  }
  const std::string word = lowerCaseSingleSpaced(answer);
  throw InvalidInput(
      "h (too high), l (too low) or y (yes)", answer,
      word == "higher" || word == "lower" ? ", which could mean either direction" : "");
}

bool InputValidator::quits(std::string_view answer) const {
  const std::string word = lowerCaseSingleSpaced(answer);
  return strictness_ == Strictness::Forgiving && (word == "q" || word == "quit");
}

}  // namespace guess
