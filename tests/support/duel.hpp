// Guessers against hosts, and against every possible run of answers.
#pragma once

#include <algorithm>

#include "guess/guesser.hpp"
#include "guess/host.hpp"

namespace guess::testing {

inline constexpr Range widestRange{-numberLimit, numberLimit};

// The guesses taken to win, or 0 if the guesser cries foul or gets nowhere.
inline int duel(Guesser&& guesser, Host&& host) {
  for (int guesses = 1; guesses <= 1000 && !guesser.detectsCheating(); ++guesses) {
    const Number guess = guesser.nextGuess();
    const Hint hint = host.answer(guess);
    if (hint == Hint::Correct) {
      return guesses;
    }
    guesser.learn(guess, hint);
  }
  return 0;
}

// The depth of the guesser's whole game tree, counting the final guess.
template <typename AnyGuesser>
int worstCase(const AnyGuesser& start) {
  if (start.detectsCheating()) {
    return 0;
  }
  AnyGuesser ifHigher = start;
  const Number guess = ifHigher.nextGuess();
  AnyGuesser ifLower = ifHigher;
  ifHigher.learn(guess, Hint::Higher);
  ifLower.learn(guess, Hint::Lower);
  return 1 + std::max(worstCase(ifHigher), worstCase(ifLower));
}

}  // namespace guess::testing
