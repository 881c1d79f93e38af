// What came of all the games together.
#pragma once

#include <vector>

#include "grade/play/result.hpp"
#include "guess/range.hpp"

namespace guess::grade {

struct FailureCount {
  Verdict verdict = Verdict::Passed;
  Count games = 0;
};

struct Scorecard {
  std::vector<Result> results;  // in order of play; only those that are shown keep their story
  Count planned = 0;            // more than were played, if timeouts ended the grading
  bool sampled = false;         // games were left out in which the solver could fail
  bool solverIsRandom = false;  // the same hints led to different guesses

  [[nodiscard]] Count passed() const;
  [[nodiscard]] Count failed() const;
  [[nodiscard]] Count unplayed() const;

  // These two need a result. They leave out the games with cheating or a typo, if there are others.
  [[nodiscard]] Count worstGuesses() const;
  // Over the games with a secret, if there are any. The others are long on purpose.
  [[nodiscard]] double meanGuesses() const;

  // The failures of each kind, with the commonest kind first.
  [[nodiscard]] std::vector<FailureCount> failureCounts() const;
};

}  // namespace guess::grade
