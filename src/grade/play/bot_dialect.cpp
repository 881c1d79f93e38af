#include "grade/play/bot_dialect.hpp"

#include <optional>
#include <string>
#include <utility>

#include "common/protocol.hpp"
#include "console/line.hpp"
#include "console/typed.hpp"
#include "guess/range.hpp"

namespace guess::grade {

std::optional<Move> BotDialect::read(char byte) {
  if (saidCorrect_) {
    return readAfterCorrect(byte);
  }
  if (byte != '\n') {
    line_ += byte;
    if (isOverlong(line_)) {
      return LineTooLong{std::exchange(line_, "")};
    }
    return std::nullopt;
  }

  const std::string text(trimmed(line_));
  line_.clear();
  if (text.empty()) {
    return std::nullopt;
  }
  if (!isInteger(text)) {
    return OtherText{text};
  }
  return Guess{text, parseInteger<Number>(text)};
}

std::string BotDialect::reply(Hint hint) {
  saidCorrect_ = hint == Hint::Correct;
  return std::string(protocolWord(hint));
}

std::string BotDialect::leftover() const {
  return std::string(trimmed(line_.substr(0, line_.find('\n'))));
}

// The move comes with its first byte, since its line may never end. The rest is kept for quoting.
std::optional<Move> BotDialect::readAfterCorrect(char byte) {
  if (line_.empty() && !isWhiteSpace(byte)) {
    line_ += byte;
    return OtherText{line_};
  }
  if (!line_.empty() && line_.size() < lineLimit) {
    line_ += byte;
  }
  return std::nullopt;
}

}  // namespace guess::grade
