// What every guesser can do. A guesser is the side that looks for the number.
#pragma once

#include "guess/hint.hpp"
#include "guess/range.hpp"

namespace guess {

// Looks for the secret of one round.
class Guesser {
 public:
  virtual ~Guesser() = default;

  // A number that can still be the secret. Once cheating is detected there is none, so do not ask:
  // BinarySearchGuesser then returns a number that means nothing, and the other guessers throw.
  virtual Number nextGuess() = 0;
  // Takes in the hint that a guess got.
  virtual void learn(Number guess, Hint hint) = 0;
  // True once no number fits the hints.
  [[nodiscard]] virtual bool detectsCheating() const = 0;
};

}  // namespace guess
