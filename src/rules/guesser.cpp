#include "guess/guesser.hpp"

#include <algorithm>

#include "guess/review.hpp"
#include "rules/weight.hpp"

namespace guess {

Number LieTolerantGuesser::nextGuess() {
  const Candidates candidates = round_.requireCandidates();
  // At least 2, so that lies in hand still count in the last few moves.
  const int questions = std::max(questionsToWeigh(candidates), 2);
  const auto weightAfter = [&](Count rank, Hint hint) {
    return weigh(candidates.after(candidates.withRank(rank), hint), questions);
  };

  // As the guess rises, weight passes from Higher to Lower. Bisect for where the scales tip.
  Range ranks{0, candidates.count() - 1};
  while (ranks.size() > 2) {
    const Count rank = ranks.midpoint();
    if (weightAfter(rank, Hint::Higher) > weightAfter(rank, Hint::Lower)) {
      ranks.low = rank;
    } else {
      ranks.high = rank;
    }
  }
  const bool lowIsSafer =
      weightAfter(ranks.low, Hint::Higher) <= weightAfter(ranks.high, Hint::Lower);
  return candidates.withRank(lowIsSafer ? ranks.low : ranks.high);
}

Number PerfectGuesser::nextGuess() {
  const Candidates candidates = round_.requireCandidates();
  if (candidates.liesAllowed == 0) {
    return random_.pick(bestGuesses(candidates.span(), Yardstick::Average));
  }
  return withinReach(candidates) ? search_.balancedGuess(candidates)
                                 : LieTolerantGuesser::nextGuess();
}

}  // namespace guess
