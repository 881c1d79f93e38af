#include "coach/coach.hpp"

#include "coach/number_line.hpp"
#include "coach/report.hpp"

namespace guess {

void SearchCoach::noteGuess(const Round& before, Number guess) {
  const Candidates candidates = before.candidates();
  review_.add(candidates, guess);
  if (!candidates.contains(guess)) {
    console_.remark(alreadyRuledOut(guess));
  }
}

void SearchCoach::showPosition(const Round& round) { console_.remark(numberLine(round, palette_)); }

void SearchCoach::reviewRound(Outcome outcome) {
  if (outcome == Outcome::Won) {
    console_.remark(reportWin(review_));
    tally_.addWin(review_.guesses(), review_.cost());
  } else if (review_.guesses() > 0) {  // a round left before its first guess was never played
    console_.remark(reportLoss(review_));
    tally_.addLoss();
  }
  review_ = Review(review_.yardstick());
}

void SearchCoach::sumUp() {
  if (tally_.rounds() >= 2) {
    console_.remark(reportTally(tally_, range_, review_.yardstick()));
  }
}

}  // namespace guess
