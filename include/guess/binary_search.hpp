// The side that looks for the number, and the plain way to do it.
#pragma once

#include <algorithm>

#include "guess/guess_game.hpp"
#include "guess/overflow.hpp"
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

// Trusts every hint. The secret lies from lowEnd to highEnd, and each guess is halfway between.
class BinarySearchGuesser : public Guesser {
 public:
  explicit BinarySearchGuesser(Range range) : lowEnd_(range.low), highEnd_(range.high) {}

  [[nodiscard]] Number lowEnd() const { return lowEnd_; }
  [[nodiscard]] Number highEnd() const { return highEnd_; }

  Number nextGuess() override { return Range{lowEnd_, highEnd_}.midpoint(); }

  void learn(Number guess, Hint hint) override {
    detail::refuseOverflow(guess, hint);
    // The wrong guess itself is left out: kept in, the top of the range would never be reached.
    if (hint == Hint::Higher) {
      lowEnd_ = std::max(lowEnd_, guess + 1);
    } else if (hint == Hint::Lower) {
      highEnd_ = std::min(highEnd_, guess - 1);
    }
  }

  [[nodiscard]] bool detectsCheating() const override { return lowEnd_ > highEnd_; }

 private:
  Number lowEnd_;
  Number highEnd_;
};

}  // namespace guess
