#include "play/style.hpp"

#include <deque>
#include <string>

#include "text/pattern.hpp"
#include "text/screen.hpp"

namespace guess::grade {

void Style::remember(const Mention& guess) {
  wordings_.insert(guess.wording);
  closings_.insert(guess.closing);
  ++guesses_;
}

// A question closes as an earlier one did, and a statement does not. It may come while several
// numbers fit, since a program with wrong bounds is sure too soon.
Manner Style::mannerOf(const Output& turn, const Mention& guess, bool isLastNumber) const {
  if (turn.stop.hasEnded()) {
    return Manner::Stated;
  }
  const bool isFirst = wordings_.empty();
  const bool isNew =
      !closings_.contains(guess.closing) || (isLastNumber && !hasUsed(guess.wording));
  if (isFirst || !isNew) {
    return Manner::Asked;
  }
  const std::deque<Answer> questions = readTurn(turn.text, talk_).questions;
  if (namesAllReplies(lastLine(turn.text)) ||
      (!questions.empty() && questions.front().isAboutLastGuess())) {
    return Manner::Asked;
  }
  if (!questions.empty() && leavesTheGuess(questions.front())) {
    return Manner::Stated;
  }
  // "It is 7! Am I right?" asks, but "It is 7, in 3 guesses. Again?" has all that an end needs.
  const bool lacksCount =
      !talk_.counts.empty() && !hasWordsOfCount(turn.text, talk_) &&
      !givesCount({guesses_, guesses_ + 1}, turn.text.substr(guess.place.end), talk_);
  if (guess.isOnLastLine && lacksCount) {
    return Manner::Asked;
  }
  return Manner::MayBeStated;
}

bool Style::namesAllReplies(const std::string& line) const {
  const Replies replies = talk_.replies();
  return replies.tooHigh != replies.tooLow && namesReply(line, replies.tooHigh) &&
         namesReply(line, replies.tooLow) && namesReply(line, replies.right);
}

// As "Play again?" does. "Press Enter" may be part of the request for a reply, and so may words
// that it has printed before.
bool Style::leavesTheGuess(const Answer& answer) const {
  return (answer.isOwn || !answer.reply.empty()) && !questionsMet_.contains(answer.question);
}

}  // namespace guess::grade
