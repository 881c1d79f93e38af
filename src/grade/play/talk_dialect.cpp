#include "grade/play/talk_dialect.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "console/strings.hpp"
#include "console/typed.hpp"
#include "guess/range.hpp"

namespace guess::grade {
namespace {

// What is left of a question once its number has been read. It would only puzzle the report's
// reader.
constexpr std::string_view endOfQuestion = "?!.: ";

Move numberWritten(const std::string& text) {
  const std::string bare = withoutThousandsCommas(text);
  const Move::Kind kind = isInteger(bare) ? Move::Kind::WholeNumber : Move::Kind::OtherText;
  return {.kind = kind, .text = text, .number = parseInteger<Number>(bare)};
}

}  // namespace

TalkDialect::TalkDialect(Talk talk) : talk_(std::move(talk)) {
  for (std::size_t i = 0; i < talk_.prompts.size(); ++i) {
    const std::string& prompt = talk_.prompts[i];
    watchFor(hasNumberMark(prompt) ? prompt : concat(prompt, numberMark), Move::Kind::WholeNumber,
             i);
  }
  for (std::size_t i = 0; i < talk_.answers.size(); ++i) {
    watchFor(talk_.answers[i].question, Move::Kind::Question, i);
  }
}

void TalkDialect::watchFor(std::string_view pattern, Move::Kind kind, std::size_t index) {
  matcher_.watchFor(pattern);
  cues_.push_back({kind, index});
}

std::string TalkDialect::reply(Hint hint) {
  // A right guess in new words may be a statement, "Your number is 50!", that takes no reply. Our
  // "y" would then go to the next question, "Play again?". So it is held back until the program
  // waits.
  const bool isInNewWords = lastHint_.has_value() && !promptsRepliedTo_.contains(lastPrompt_);
  holdsLastReply_ = hint == Hint::Correct && isInNewWords && !talk_.answers.empty();

  // Until their time has come, these two texts are only part of a banner.
  if (!lastHint_ && talk_.cheat) {
    watchFor(*talk_.cheat, Move::Kind::Accusation);
  }
  if (hint == Hint::Correct && talk_.count) {
    watchFor(*talk_.count, Move::Kind::GuessCount);
  }
  promptsRepliedTo_.insert(lastPrompt_);
  lastHint_ = hint;
  answersSinceLastHint_.clear();
  log() = OutputLog();
  isEndingQuestion_ = true;
  return holdsLastReply_ ? "" : talk_.replies().to(hint) + "\n";
}

std::string TalkDialect::leftover() const {
  const std::vector<std::string> lines = sinceLastMove_.lines();
  std::string line = lines.empty() ? "" : lines.back();
  line.erase(0, line.find_first_not_of(endOfQuestion));
  return line;
}

std::optional<Move> TalkDialect::read(char byte) {
  if (escapes_.hides(byte)) {
    return std::nullopt;
  }
  addToLog(byte);
  matcher_.add(byte);
  return moveFrom(Matcher::Output::GoesOn);
}

std::optional<Move> TalkDialect::readPause() {
  if (std::optional<Move> move = moveFrom(Matcher::Output::HasPaused)) {
    return move;
  }
  if (std::exchange(holdsLastReply_, false)) {
    return Move{.kind = Move::Kind::Question, .reply = talk_.replies().right};
  }
  return std::nullopt;
}

std::optional<Move> TalkDialect::moveFrom(Matcher::Output output) {
  while (const std::optional<Matcher::Match> match = matcher_.take(output)) {
    if (std::optional<Move> move = moveFor(*match)) {
      sinceLastMove_ = OutputLog();
      return move;
    }
  }
  return std::nullopt;
}

std::optional<Move> TalkDialect::moveFor(const Matcher::Match& match) {
  const Cue cue = cues_[match.pattern];
  if (cue.kind == Move::Kind::Question) {
    return answer(cue.index);
  }
  if (cue.kind == Move::Kind::Accusation) {
    return Move{cue.kind};
  }
  if (cue.kind == Move::Kind::GuessCount) {
    Move count = numberWritten(match.number);
    count.kind = Move::Kind::GuessCount;
    return count;
  }
  lastPrompt_ = cue.index;
  return numberWritten(match.number);
}

std::optional<Move> TalkDialect::answer(std::size_t index) {
  const Answer& answer = talk_.answers[index];
  std::string reply = answer.reply;
  if (answer.isAboutLastGuess()) {
    const bool guessWasWrong = lastHint_.has_value() && *lastHint_ != Hint::Correct;
    if (!guessWasWrong || answersSinceLastHint_.contains(index)) {
      return std::nullopt;  // the same words in a banner, say
    }
    if (*lastHint_ == Hint::Higher) {
      reply = *answer.replyIfTooLow;
    }
  }
  answersSinceLastHint_.insert(index);
  holdsLastReply_ = false;
  log().add("\n");  // as the Enter key would
  isEndingQuestion_ = true;
  return Move{.kind = Move::Kind::Question, .text = answer.question, .reply = reply};
}

void TalkDialect::addToLog(char byte) {
  sinceLastMove_.add({&byte, 1});
  isEndingQuestion_ = isEndingQuestion_ && endOfQuestion.find(byte) != std::string_view::npos;
  if (!isEndingQuestion_) {
    log().add({&byte, 1});
  }
}

}  // namespace guess::grade
