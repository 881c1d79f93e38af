#include "play/style.hpp"

namespace guess::grade {

void Style::remember(const Mention& guess) {
  wordings_.insert(guess.wording);
  closings_.insert(guess.closing);
  ++guesses_;
}

// A question closes as an earlier one did, and a statement does not. It may come while several
// numbers fit, since a program with wrong bounds is sure too soon.
Manner Style::mannerOf(const Output& turn, const Said& said, bool isLastNumber) const {
  const Mention& guess = said.guess.value();
  if (turn.stop.hasEnded()) {
    return Manner::Stated;
  }
  const bool isFirst = wordings_.empty();
  const bool isNew =
      !closings_.contains(guess.closing) || (isLastNumber && !hasUsed(guess.wording));
  if (isFirst || !isNew) {
    return Manner::Asked;
  }
  if (!said.questions.empty() && leavesTheGuess(said.questions.front())) {
    return Manner::Stated;
  }
  // "It is 7! Am I right?" asks, but "It is 7, in 3 guesses. Again?" has all that an end needs.
  const bool lacksCount =
      !talk_.counts.empty() && !hasWordsOfCount(turn.text, talk_) &&
      !givesCount({guesses_, guesses_ + 1}, turn.text.substr(guess.place.end), talk_);
  if (guess.isOnLastLine && (lacksCount || !isLastNumber)) {
    return Manner::Asked;
  }
  return Manner::MayBeStated;
}

// As "Play again?" does. "Press Enter" may be part of the request for a reply, and so may words
// that it has printed before.
bool Style::leavesTheGuess(const Answer& answer) const {
  return !answer.isAboutLastGuess() && !answer.reply.empty() &&
         !questionsMet_.contains(answer.question);
}

}  // namespace guess::grade
