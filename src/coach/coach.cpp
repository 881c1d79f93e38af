#include "coach/coach.hpp"

#include "coach/report.hpp"
#include "console/strings.hpp"

namespace guess {

void Coach::seeTurn(const Round& before, Number guess, Hint hint) {
  const Candidates candidates = before.candidates();
  review_.add(candidates, guess);
  // With lies, the hint to a guess that cannot be right may still tell something.
  if (hint != Hint::Correct && before.candidatesAfter(guess, hint).runs == candidates.runs) {
    player_.remark(concat(guess, " was already ruled out.\n"));
  }
}

void Coach::seePosition(const Round& round) { player_.remark(line_.draw(round)); }

void Coach::seeResult(Outcome outcome, const Round& round) {
  if (review_.guesses() == 0) {
    return;  // a round left before its first guess was never played
  }
  player_.remark(reportRound(review_, outcome));
  if (review_.yardstick() == Yardstick::None) {
    player_.remark(whyNoPar(round.liesAllowed()));
  } else if (tally_.rounds() == 0) {
    player_.remark(concat("\n", reportKey(review_.yardstick())));
  }
  par_ = review_.startingPar();
  outcome == Outcome::Won ? tally_.addWin(review_.guesses(), review_.cost()) : tally_.addLoss();
  review_ = Review(review_.yardstick());
  line_ = NumberLine(start_, terminal_);
}

void Coach::seeLeaving() {
  if (tally_.rounds() >= 2) {
    player_.remark(reportTally(tally_, par_, terminal_));
  }
}

void Coach::seeEndOfSearch(const Round& round) { player_.remark(reportSearch(round)); }

}  // namespace guess
