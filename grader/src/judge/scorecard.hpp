// What came of all the games together.
#pragma once

#include <iterator>
#include <vector>

#include "guess/range.hpp"
#include "options/game.hpp"
#include "play/result.hpp"

namespace guess::grade {

struct Scorecard {
  std::vector<Game> games;       // as planned
  std::vector<Result> results;   // in the same order, but fewer if stalls ended the grading
  bool sampled = false;          // games were left out in which the program could fail
  bool programIsRandom = false;  // the same hints led to different guesses

  [[nodiscard]] Count planned() const { return std::ssize(games); }
  [[nodiscard]] Count passed() const;
  [[nodiscard]] Count failed() const;
  // Not at all, or not to their end.
  [[nodiscard]] Count unplayed() const { return planned() - passed() - failed(); }
  [[nodiscard]] bool neverGuessed() const;
  // Of the secrets that were played.
  [[nodiscard]] bool foundUnderHalf() const;

  // These two are over the searches that passed, and over plain games if there are any.
  [[nodiscard]] Count worstGuesses() const;
  // Over the games with a secret, if there are any. The others are long on purpose.
  [[nodiscard]] double meanGuesses() const;
};

}  // namespace guess::grade
