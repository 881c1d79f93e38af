#include "guess/guesser.hpp"

#include <algorithm>

#include "guess/candidates.hpp"
#include "guess/exact_search.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"
#include "guess/review.hpp"
#include "rules/searching.hpp"
#include "rules/weight.hpp"

namespace guess {

Number LieTolerantGuesser::nextGuess() {
  const Candidates candidates = round_.requireCandidates();
  // With fewer than 2 questions, the weight would overlook the lies still to come.
  const int questions = std::max(questionsToWeigh(candidates), 2);
  const auto weightAfter = [&](Count rank, Hint hint) {
    return weigh(candidates.after(candidates.withRank(rank), hint), questions);
  };

  // The higher the guess, the less weight Higher leaves and the more Lower does. A binary search
  // finds the two neighbours between which the heavier hint changes.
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
  if (callsForSearch(candidates)) {
    return search_.balancedGuess(candidates);
  }
  return LieTolerantGuesser::nextGuess();
}

}  // namespace guess
