// What came of all the games together.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "grade/play/result.hpp"
#include "guess/range.hpp"

namespace guess::grade {

struct FailureCount {
  std::string kind;
  Count games = 0;
  const Result* first = nullptr;
};

struct Scorecard {
  std::vector<Result> results;   // in order of play
  Count planned = 0;             // more than were played, if stalls ended the grading
  bool sampled = false;          // games were left out in which the program could fail
  bool programIsRandom = false;  // the same hints led to different guesses

  [[nodiscard]] Count passed() const;
  [[nodiscard]] Count failed() const;
  [[nodiscard]] Count unplayed() const;

  // These two need a result. They leave out the games with cheating or a typo, if there are others.
  [[nodiscard]] Count worstGuesses() const;
  // Over the games with a secret, if there are any. The others are long on purpose.
  [[nodiscard]] double meanGuesses() const;

  // The failures that `kindOf` calls by the same name, with the commonest kind first.
  [[nodiscard]] std::vector<FailureCount> failureCounts(
      const std::function<std::string(const Result&)>& kindOf) const;
};

}  // namespace guess::grade
