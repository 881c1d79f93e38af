#include "guess/host.hpp"

#include <tuple>

#include "guess/candidates.hpp"
#include "guess/checks.hpp"
#include "guess/exact_search.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"
#include "rules/searching.hpp"
#include "rules/weight.hpp"

namespace guess {
namespace {

// Compared from left to right, so each later figure only settles a tie: the shortest win, or
// else the weight, and a second weight that favours the position with more lies still to come.
using Hardness = std::tuple<int, Weight, Weight>;

// How hard the position `after` a hint is, for comparing the two hints to one guess.
Hardness hardnessOf(const Candidates& after, const Candidates& before, ExactSearch& search) {
  // Where the shortest win is known, a tie is left to chance. With weights to settle it, the host
  // would play nearly the same game every time.
  if (callsForSearch(before)) {
    return {search.shortestWin(after), {}, {}};
  }
  // Without lies the weight is simply the count of candidates, which says all there is to say.
  return {0, weigh(after, questionsToWeigh(before)), weigh(after, lieLimit)};
}

}  // namespace

Hint LyingHost::answer(Number guess) {
  const Hint truth = game_.evaluate(guess);
  if (truth == Hint::Correct || liesLeft_ == 0) {
    return truth;
  }
  // The odds follow the length of a well-played round, so that most rounds have a lie
  // at any range, and no turn is sure to have one.
  const Count outOf = liesLeft_ + 1 + honestLength_;
  detail::require(outOf > 0, "the number of lies is negative");
  if (!random_.chance(liesLeft_ + 2, outOf)) {
    return truth;
  }
  --liesLeft_;
  return truth == Hint::Higher ? Hint::Lower : Hint::Higher;
}

Hint DeviousHost::answer(Number guess) {
  const Candidates now = round_.requireCandidates();
  const Candidates ifHigher = now.after(guess, Hint::Higher);
  const Candidates ifLower = now.after(guess, Hint::Lower);
  if (ifHigher.empty() && ifLower.empty()) {
    return Hint::Correct;
  }
  const Hardness higher = hardnessOf(ifHigher, now, search_);
  const Hardness lower = hardnessOf(ifLower, now, search_);
  bool sayHigher = higher > lower;
  if (higher == lower) {
    sayHigher = random_.chance(1, 2);
  }
  const Hint hint = sayHigher ? Hint::Higher : Hint::Lower;
  round_.record(guess, hint);
  return hint;
}

Number DeviousHost::reveal() {
  const Candidates candidates = round_.requireCandidates();
  if (!revealed_ || !candidates.contains(*revealed_)) {
    revealed_ = candidates.withRank(random_.pick({0, candidates.count() - 1}));
  }
  return *revealed_;
}

}  // namespace guess
