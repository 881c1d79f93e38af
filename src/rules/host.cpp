#include "guess/host.hpp"

#include <tuple>

#include "rules/weight.hpp"

namespace guess {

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
  const Candidates now = round_.candidates();
  const Candidates ifHigher = now.after(guess, Hint::Higher);
  const Candidates ifLower = now.after(guess, Hint::Lower);
  if (ifHigher.empty() && ifLower.empty()) {
    return Hint::Correct;
  }
  // Out of reach the weight decides alone. Without lies, it is simply the count of candidates.
  // With them, the second weight settles a tie in favour of more lies in hand.
  const bool exact = now.liesAllowed > 0 && withinReach(now);
  const auto hardness = [&, questions = questionsToWeigh(now)](const Candidates& left) {
    return std::tuple{exact ? search_.shortestWin(left) : 0, weigh(left, questions),
                      weigh(left, lieLimit)};
  };
  const auto higher = hardness(ifHigher);
  const auto lower = hardness(ifLower);
  const bool sayHigher = higher == lower ? random_.chance(1, 2) : higher > lower;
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
