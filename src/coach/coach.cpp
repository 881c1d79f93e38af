#include "coach/coach.hpp"

#include "coach/number_line.hpp"
#include "coach/report.hpp"
#include "console/strings.hpp"

namespace guess {

void Coach::seeTurn(const Round& before, Number guess, Hint /*hint*/) {
  const Candidates candidates = before.candidates();
  review_.add(candidates, guess);
  if (!candidates.contains(guess)) {
    player_.remark(concat(guess, " was already ruled out.\n"));
  }
}

void Coach::seePosition(const Round& round) { player_.remark(numberLine(round, terminal_)); }

void Coach::seeResult(Outcome outcome, const Round& /*round*/) {
  if (review_.guesses() == 0) {
    return;  // a round left before its first guess was never played
  }
  player_.remark(reportRound(review_, outcome));
  outcome == Outcome::Won ? tally_.addWin(review_.guesses(), review_.cost()) : tally_.addLoss();
  review_ = Review(review_.yardstick());
}

void Coach::seeLeaving() {
  if (tally_.rounds() >= 2) {
    player_.remark(reportTally(tally_, range_, review_.yardstick()));
  }
}

}  // namespace guess
