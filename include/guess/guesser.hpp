// All the guessers: those of binary_search.hpp, and two that can cope with lies.
#pragma once

#include "guess/binary_search.hpp"
#include "guess/exact_search.hpp"
#include "guess/guess_game.hpp"
#include "guess/guesser_interface.hpp"
#include "guess/random.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"

namespace guess {

// Finds the number although up to `lies` hints are false. It estimates the best guess, which is
// quick on any range but may take more guesses than perfect play. docs/lies-in-the-code.md explains
// how.
class LieTolerantGuesser : public Guesser {
 public:
  LieTolerantGuesser(Range range, int lies) : round_(range, lies) {}

  Number nextGuess() override;
  void learn(Number guess, Hint hint) override { round_.record(guess, hint); }
  [[nodiscard]] bool detectsCheating() const override { return round_.candidates().empty(); }

 protected:
  Round round_;
};

// Without lies, picks at random among the guesses that are best on average. With lies, it plays for
// the fewest guesses in the worst case, but estimates as LieTolerantGuesser does for as long as
// there are too many candidates for ExactSearch. `random` must outlive it.
class PerfectGuesser final : public LieTolerantGuesser {
 public:
  PerfectGuesser(Range range, int lies, Random& random)
      : LieTolerantGuesser(range, lies), random_(random) {}

  Number nextGuess() override;

 private:
  ExactSearch search_;
  Random& random_;
};

}  // namespace guess
