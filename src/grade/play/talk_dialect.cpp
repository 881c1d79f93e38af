#include "grade/play/talk_dialect.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "console/strings.hpp"
#include "console/typed.hpp"
#include "guess/range.hpp"

namespace guess::grade {
namespace {

// What is left of a question once its number has been read. It would only puzzle the report's
// reader.
constexpr std::string_view endOfQuestion = "?!.: ";

Move guessWritten(const std::string& text) {
  const std::string bare = withoutThousandsCommas(text);
  const Move::Kind kind = isInteger(bare) ? Move::Kind::WholeNumber : Move::Kind::OtherText;
  return {.kind = kind, .text = text, .number = parseInteger<Number>(bare)};
}

}  // namespace

TalkDialect::TalkDialect(Talk talk) : talk_(std::move(talk)) {
  for (const std::string& prompt : talk_.prompts) {
    const bool hasMark = prompt.find(numberMark) != std::string::npos;
    matcher_.watchFor(hasMark ? prompt : concat(prompt, numberMark));
  }
}

std::string TalkDialect::reply(Hint hint) {
  log() = OutputLog();
  isEndingQuestion_ = true;
  return talk_.replies().to(hint) + "\n";
}

std::optional<Move> TalkDialect::read(char byte) {
  if (escapes_.hides(byte)) {
    return std::nullopt;
  }
  addToLog(byte);
  matcher_.add(byte);
  return moveFrom(Matcher::Output::GoesOn);
}

std::optional<Move> TalkDialect::readPause() { return moveFrom(Matcher::Output::HasPaused); }

std::optional<Move> TalkDialect::moveFrom(Matcher::Output output) {
  if (const std::optional<Matcher::Match> match = matcher_.take(output)) {
    return guessWritten(match->number);
  }
  return std::nullopt;
}

void TalkDialect::addToLog(char byte) {
  isEndingQuestion_ = isEndingQuestion_ && endOfQuestion.find(byte) != std::string_view::npos;
  if (!isEndingQuestion_) {
    log().add({&byte, 1});
  }
}

}  // namespace guess::grade
