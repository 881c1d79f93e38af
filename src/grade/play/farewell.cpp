#include "grade/play/farewell.hpp"

#include <utility>
#include <variant>

#include "grade/play/result.hpp"
#include "guess/guess_game.hpp"

namespace guess::grade {

Response Farewell::judge(const Move& move) {
  culprit_ = move;
  // This comes first, since a solver that seemed to wait may only have slept.
  if (is<Timeout>(move)) {
    return Verdict::NeverExited;
  }
  if (hasAskedAgain_) {
    culprit_ = namedAgain_.value();
    return Verdict::OutputAfter;
  }
  if (is<Wait>(move)) {
    return judgeWait();
  }
  if (is<Question>(move)) {
    terms_.isReplyHeldBack = false;  // it has gone on without one
    namedAgain_.reset();
    return Action::Listen;
  }
  if (const auto* guess = std::get_if<Guess>(&move);
      guess != nullptr && guess->number == terms_.secret) {
    namedAgain_ = *guess;  // "Your number is 50!" is no question, unless it then waits
    return Action::Listen;
  }
  if (const auto* count = std::get_if<StatedCount>(&move)) {
    if (count->guesses == terms_.countOwed) {
      terms_.countOwed.reset();
    } else {
      wrongCount_ = *count;
    }
    return Action::Listen;
  }
  if (const auto* exit = std::get_if<Exited>(&move)) {
    return judgeExit(*exit);
  }
  if (is<Crashed>(move)) {
    return Verdict::CrashedAfter;
  }
  return is<Accusation>(move) ? Verdict::FalseAccusation : Verdict::OutputAfter;
}

Response Farewell::judgeWait() {
  if (std::exchange(terms_.isReplyHeldBack, false)) {
    namedAgain_.reset();
    return Hint::Correct;
  }
  hasAskedAgain_ = namedAgain_.has_value();
  return Action::EndInput;
}

Verdict Farewell::judgeExit(const Exited& exit) {
  if (exit.status != 0) {
    return Verdict::BadStatusAfter;
  }
  if (!terms_.countOwed) {
    return Verdict::Passed;
  }
  if (wrongCount_) {
    culprit_ = *wrongCount_;
    return Verdict::WrongCount;
  }
  return Verdict::NoCount;
}

}  // namespace guess::grade
