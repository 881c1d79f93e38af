#include "play/style.hpp"

#include <string>

#include "text/pattern.hpp"
#include "text/screen.hpp"

namespace guess::grade {

void Style::remember(const Mention& guess) {
  wordings_.insert(guess.wording);
  closings_.insert(guess.closing);
}

// Many programs state their last number, and then ask something else:
//     Is it 6? (h/l/y) l
//     Your number is 7.
//     Play again?
// A y there would start a new game. Such a statement may also come while several numbers fit, since
// a program with wrong bounds is sure too soon.
Manner Style::mannerOf(const Output& turn, const Mention& guess, bool isLastNumber) const {
  if (turn.stop.hasEnded()) {
    return Manner::Stated;
  }
  // A question closes as an earlier one did, and a statement does not. Where nothing follows
  // either, as with "My guess is 6" and "Your number is 7", only the new words for the last number
  // tell.
  const bool isFirst = wordings_.empty();
  const bool isNew =
      !closings_.contains(guess.closing) || (isLastNumber && !hasUsed(guess.wording));
  if (isFirst || !isNew) {
    return Manner::Asked;
  }
  // New words above the usual request are still a question:
  //     Is it 15? It must be!
  //     (h/l/y)
  const Said said = readTurn(turn.text, talk_);
  if (namesAllReplies(lastLine(turn.text)) || said.asksAboutLastGuess()) {
    return Manner::Asked;
  }
  if (!said.questions.empty() && leavesTheGuess(said.questions.front())) {
    return Manner::Stated;
  }
  return Manner::MayBeStated;
}

// In two steps the replies are n, n and y, and "Play again? (y/n)" names those too.
bool Style::namesAllReplies(const std::string& line) const {
  const Replies replies = talk_.replies();
  return replies.tooHigh != replies.tooLow && namesReply(line, replies.tooHigh) &&
         namesReply(line, replies.tooLow) && namesReply(line, replies.right);
}

// "Play again?" is about something else, so the number before it was stated. Two kinds of answer
// prove no such thing. Enter may be part of the request for a reply, unless --for has said
// otherwise:
//     It must be 7! Type y and press Enter.
// And so may any words that came with earlier guesses, such as "(y/n)".
bool Style::leavesTheGuess(const Answer& answer) const {
  return (answer.isOwn || !answer.reply.empty()) && !questionsMet_.contains(answer.question);
}

}  // namespace guess::grade
