#include "guess/review.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "guess/candidates.hpp"
#include "guess/checks.hpp"
#include "guess/exact_search.hpp"
#include "guess/range.hpp"
#include "rules/ranges.hpp"
#include "rules/searching.hpp"

namespace guess {
namespace {

// The guesses that perfect play takes to find each of n secrets, added up: T(n) in docs/coach.md,
// whose letters this file shares. The sum wraps around 2^64 on the largest ranges, but a difference
// of such sums that is known to lie in 0 to n still comes out exact.
std::uint64_t fewestTotalGuesses(Count count) {
  const auto n = static_cast<std::uint64_t>(count);
  const auto h = static_cast<std::uint64_t>(guessesNeeded(count));
  return (n + 1) * h - (std::uint64_t{1} << h) + 1;
}

Count twoToThe(int levels) {
  detail::require(levels < 63, "a count of numbers must be from 0 to 2^62 - 1");
  return Count{1} << levels;
}

}  // namespace

double par(Count count, Yardstick yardstick) {
  if (yardstick == Yardstick::None) {
    return 0;
  }
  const int h = guessesNeeded(count);
  if (yardstick == Yardstick::WorstCase) {
    return h;
  }
  detail::require(count > 0, "an average needs a count of at least one number");
  // T(n) / n, rearranged so that nothing overflows.
  return h - static_cast<double>(twoToThe(h) - 1 - h) / static_cast<double>(count);
}

Range bestGuesses(Range possible, Yardstick yardstick) {
  if (yardstick == Yardstick::None) {
    return possible;
  }
  // Each side must fit in a search tree that is one level lower...
  const Count half = twoToThe(guessesNeeded(possible.size())) / 2;
  Count margin = possible.size() - half;
  if (yardstick == Yardstick::Average) {
    // ...and for the best average, must fill every level of it but the last.
    margin = std::max(margin, half / 2 - 1);
  }
  return {possible.low + margin, possible.high - margin};
}

double costOfGuess(Range possible, Number guess, Yardstick yardstick) {
  if (yardstick == Yardstick::None || bestGuesses(possible, yardstick).contains(guess)) {
    return 0;
  }
  if (yardstick == Yardstick::WorstCase || !possible.contains(guess)) {
    return 1;
  }
  const Count n = possible.size();
  // All n secrets pay for this guess, and perfect play then finds those on either side.
  const std::uint64_t totalWithGuess = static_cast<std::uint64_t>(n) +
                                       fewestTotalGuesses(guess - possible.low) +
                                       fewestTotalGuesses(possible.high - guess);
  const std::uint64_t excess = totalWithGuess - fewestTotalGuesses(n);
  return static_cast<double>(excess) / static_cast<double>(n);
}

void Review::add(const Candidates& before, Number guess) {
  Choice choice{.ordinal = guesses_ + 1,
                .guess = guess,
                .possible = before.span(),
                .candidates = before.count()};
  std::vector<Range> best;
  double parBefore = 0;
  if (yardstick_ == Yardstick::WorstCase && callsForSearch(before)) {
    best = search_.bestGuesses(before);
    parBefore = search_.shortestWin(before);
    choice.cost = anyContains(best, guess) ? 0 : 1;
  } else {
    best = {bestGuesses(choice.possible, yardstick_)};
    parBefore = par(choice.candidates, yardstick_);
    choice.cost = costOfGuess(choice.possible, guess, yardstick_);
  }

  if (guesses_ == 0) {
    startingPar_ = parBefore;
  }
  ++guesses_;
  cost_ += choice.cost;
  if (choices_.size() < choicesKept) {
    choices_.push_back(choice);
    best_.push_back(best);
  }
  if (choice.cost > 0 && !firstMistake_) {
    firstMistake_ = choice;
  }
}

}  // namespace guess
