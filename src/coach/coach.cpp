#include "coach/coach.hpp"

#include "coach/number_line.hpp"
#include "coach/report.hpp"

namespace guess {

void Coach::seeTurn(const Round& before, Number guess, Hint /*hint*/) {
  const Candidates candidates = before.candidates();
  review_.add(candidates, guess);
  if (!candidates.contains(guess)) {
    player_.remark(alreadyRuledOut(guess));
  }
}

void Coach::seePosition(const Round& round) { player_.remark(numberLine(round, palette_)); }

void Coach::seeResult(Outcome outcome, const Round& /*round*/) {
  if (outcome == Outcome::Won) {
    player_.remark(reportWin(review_));
    tally_.addWin(review_.guesses(), review_.cost());
  } else if (review_.guesses() > 0) {  // a round left before its first guess was never played
    player_.remark(reportLoss(review_));
    tally_.addLoss();
  }
  review_ = Review(review_.yardstick());
}

void Coach::seeLeaving() {
  if (tally_.rounds() >= 2) {
    player_.remark(reportTally(tally_, range_, review_.yardstick()));
  }
}

}  // namespace guess
