#include "grade/play/talk_dialect.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "console/line.hpp"
#include "console/typed.hpp"
#include "guess/range.hpp"

namespace guess::grade {
namespace {

// Wide enough to take in all of 37.5, 37,5 or 5e+01, so that none is misread as a whole number.
constexpr std::string_view numberCharacters = "0123456789+-.,eE";

bool isOneOf(char c, std::string_view characters) {
  return characters.find(c) != std::string_view::npos;
}

bool startsWithNumber(std::string_view text) {
  text.remove_prefix(lengthOfSign(text));
  if (text.starts_with('.')) {
    text.remove_prefix(1);
  }
  return !text.empty() && isOneOf(text.front(), decimalDigits);
}

// So that letter case and the amount of white space make no difference.
void appendFolded(std::string& text, char byte) {
  if (!isWhiteSpace(byte)) {
    text += lowerCase(byte);
  } else if (!text.empty() && !text.ends_with(' ')) {
    text += ' ';
  }
}

}  // namespace

TalkDialect::TalkDialect(std::string_view prompt, Replies replies) : replies_(std::move(replies)) {
  for (const char byte : prompt) {
    appendFolded(prompt_, byte);
  }
  if (prompt_.ends_with(' ')) {
    prompt_.pop_back();
  }
}

std::optional<Move> TalkDialect::read(char byte) {
  if (escapes_.hides(byte)) {
    return std::nullopt;
  }
  addToLog(byte);
  if (isControlByte(byte) && !isWhiteSpace(byte)) {
    return std::nullopt;
  }
  std::optional<Move> move = number_ ? extendNumber(byte) : std::nullopt;
  watchForPrompt(byte);
  return move;
}

std::optional<Move> TalkDialect::readPause() {
  std::string text = number_.value_or("");
  number_.reset();
  if (!startsWithNumber(text)) {
    return std::nullopt;
  }
  text.erase(text.find_last_of(decimalDigits) + 1);  // such as the full stop of a sentence
  const std::string bare = withoutThousandsCommas(text);
  const Move::Kind kind = isInteger(bare) ? Move::Kind::WholeNumber : Move::Kind::OtherText;
  return Move{kind, text, parseInteger<Number>(bare)};
}

bool TalkDialect::needsPause() const { return number_ && startsWithNumber(*number_); }

std::string TalkDialect::reply(Hint hint) {
  log() = OutputLog();
  isEndingQuestion_ = true;
  return replies_.to(hint) + "\n";
}

std::optional<Move> TalkDialect::extendNumber(char byte) {
  if (number_->empty() && isWhiteSpace(byte)) {
    return std::nullopt;
  }
  if (!isOneOf(byte, numberCharacters) || number_->size() == lineLimit) {
    return readPause();
  }
  *number_ += byte;
  return std::nullopt;
}

void TalkDialect::watchForPrompt(char byte) {
  appendFolded(latest_, byte);
  if (latest_.size() > prompt_.size()) {
    latest_.erase(0, 1);
  }
  // A prompt that ends in a sign or a digit must not restart the number that follows it.
  if (latest_ == prompt_ && !needsPause()) {
    number_ = "";
  }
}

// The "? " that ends an answered question would only puzzle the reader of the log.
void TalkDialect::addToLog(char byte) {
  isEndingQuestion_ = isEndingQuestion_ && isOneOf(byte, "?!.: ");
  if (!isEndingQuestion_) {
    log().add({&byte, 1});
  }
}

}  // namespace guess::grade
