#include "grade/play/talk_dialect.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "console/typed.hpp"
#include "guess/range.hpp"

namespace guess::grade {
namespace {

// What is left of a question once its number has been read. It would only puzzle the report's
// reader.
constexpr std::string_view endOfQuestion = "?!.: ";

}  // namespace

TalkDialect::TalkDialect(Talk talk) : talk_(std::move(talk)) {
  for (std::size_t i = 0; i < talk_.prompts.size(); ++i) {
    watchFor(patternOfPrompt(talk_.prompts[i]), {Cue::Kind::Prompt, i});
  }
  for (std::size_t i = 0; i < talk_.answers.size(); ++i) {
    watchFor(patternOf(talk_.answers[i].question), {Cue::Kind::Question, i});
  }
}

void TalkDialect::watchFor(const Pattern& pattern, Cue cue) {
  matcher_.watchFor(pattern);
  cues_.push_back(cue);
}

std::optional<Move> TalkDialect::moveAtWait() {
  hearPause();
  if (std::optional<Move> move = nextMove(); move || questions_.empty()) {
    return move;
  }
  const Answer& answer = talk_.answers[questions_.take()];
  return Question{answer.question, answer.reply};
}

std::string TalkDialect::reply(Hint hint) {
  if (!isReplyHeldBack_) {
    beginTurn(hint);
  }
  return talk_.replies().to(hint);
}

std::string TalkDialect::typo() {
  isAfterTypo_ = true;
  log() = OutputLog();
  isEndingQuestion_ = true;
  return talk_.typo.value();
}

void TalkDialect::holdBackReply() {
  beginTurn(Hint::Correct);
  isReplyHeldBack_ = true;
}

void TalkDialect::beginTurn(Hint hint) {
  // Until their time has come, these two texts are only part of a banner.
  if (!lastHint_ && talk_.cheat) {
    watchFor(patternOf(*talk_.cheat), {Cue::Kind::Accusation});
  }
  if (hint == Hint::Correct && talk_.count) {
    watchFor(patternOf(*talk_.count), {Cue::Kind::Count});
  }
  promptsRepliedTo_.insert(lastPrompt_);
  lastHint_ = hint;
  isAfterTypo_ = false;
  answersInTurn_.clear();
  log() = OutputLog();
  isEndingQuestion_ = true;
}

void TalkDialect::noteEnter() {
  isReplyHeldBack_ = false;
  bytesBeforeEnter_ = backlog();
  if (bytesBeforeEnter_ == 0) {
    endTypedLine();
  }
}

void TalkDialect::endTypedLine() {
  ++line_;
  log().add("\n");
  sinceLastMove_ = OutputLog();
  isEndingQuestion_ = true;
}

std::string TalkDialect::leftover() const {
  const std::vector<std::string> lines = sinceLastMove_.lines();
  std::string line = lines.empty() ? "" : lines.back();
  line.erase(0, line.find_first_not_of(endOfQuestion));
  return line;
}

std::optional<Move> TalkDialect::read(char byte) {
  std::optional<Move> move;
  if (!escapes_.hides(byte)) {
    addToLog(byte);
    matcher_.add(byte, line_);
    line_ += byte == '\n' ? 1 : 0;
    move = moveFrom(Matcher::Output::GoesOn);
  }
  if (bytesBeforeEnter_ > 0) {
    --bytesBeforeEnter_;
    if (bytesBeforeEnter_ == 0) {
      endTypedLine();
    }
  }
  return move;
}

std::optional<Move> TalkDialect::readPause() { return moveFrom(Matcher::Output::HasPaused); }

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
  if (cue.kind == Cue::Kind::Prompt) {
    return guessIn(match.number, cue.index);
  }
  if (cue.kind == Cue::Kind::Accusation) {
    return Accusation{};
  }
  if (cue.kind == Cue::Kind::Count) {
    return StatedCount{match.number, parseInteger<Count>(withoutThousandsCommas(match.number))};
  }
  if (talk_.answers[cue.index].isAboutLastGuess()) {
    return secondStep(cue.index);
  }
  noteQuestion(cue.index, match.line);
  return std::nullopt;
}

Move TalkDialect::guessIn(const std::string& number, std::size_t prompt) {
  questions_.cancel();
  lastPrompt_ = prompt;
  const std::string bare = withoutThousandsCommas(number);
  if (!isInteger(bare)) {
    return OtherText{number};
  }
  const bool isInNewWords = lastHint_.has_value() && !promptsRepliedTo_.contains(prompt);
  return Guess{number, parseInteger<Number>(bare), isInNewWords};
}

void TalkDialect::noteQuestion(std::size_t index, Count line) {
  // What we typed has answered all that was printed before it.
  if (bytesBeforeEnter_ > 0) {
    questionsInPrompts_.insert(index);
    return;
  }
  const bool isReplyOwed = isReplyHeldBack_ || isAfterTypo_;
  if (isReplyOwed && questionsInPrompts_.contains(index)) {
    return;
  }
  questions_.add(index, line);
  if (isAfterTypo_) {
    questionsInPrompts_.insert(index);  // if it comes again, it too asks for the reply
  }
}

// It needs no wait, since a wrong guess has just shown that it is no banner.
std::optional<Move> TalkDialect::secondStep(std::size_t index) {
  const bool guessWasWrong = lastHint_.has_value() && *lastHint_ != Hint::Correct;
  if (!guessWasWrong || answersInTurn_.contains(index)) {
    return std::nullopt;
  }
  answersInTurn_.insert(index);
  questions_.cancel();
  const Answer& answer = talk_.answers[index];
  return Question{answer.question,
                  *lastHint_ == Hint::Higher ? *answer.replyIfTooLow : answer.reply};
}

void TalkDialect::addToLog(char byte) {
  sinceLastMove_.add({&byte, 1});
  isEndingQuestion_ = isEndingQuestion_ && endOfQuestion.find(byte) != std::string_view::npos;
  if (!isEndingQuestion_) {
    log().add({&byte, 1});
  }
}

}  // namespace guess::grade
