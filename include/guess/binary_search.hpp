// The side that looks for the number, and the plain way to do it.
#pragma once

#include <algorithm>

#include "guess/guess_game.hpp"

namespace guess {

// Plays one round.
class Guesser {
 public:
  virtual ~Guesser() = default;

  // Always a number that can still be the secret, so do not ask once cheating is detected.
  virtual Number nextGuess() = 0;
  virtual void learn(Number guess, Hint hint) = 0;
  // True once no number fits the hints.
  [[nodiscard]] virtual bool detectsCheating() const = 0;
};

// Trusts every hint, and guesses the midpoint of what is left.
class BinarySearchGuesser : public Guesser {
 public:
  explicit BinarySearchGuesser(Range range) : lowEnd_(range.low), highEnd_(range.high) {}

  [[nodiscard]] Number lowEnd() const { return lowEnd_; }
  [[nodiscard]] Number highEnd() const { return highEnd_; }

  Number nextGuess() override { return Range{lowEnd_, highEnd_}.midpoint(); }

  // The wrong guess itself is left out: kept in, the top of the range would never be reached.
  void learn(Number guess, Hint hint) override {
    if (hint == Hint::Higher) {
      lowEnd_ = std::max(lowEnd_, detail::add(guess, 1));
    } else if (hint == Hint::Lower) {
      highEnd_ = std::min(highEnd_, detail::subtract(guess, 1));
    }
  }

  [[nodiscard]] bool detectsCheating() const override { return lowEnd_ > highEnd_; }

 private:
  Number lowEnd_;
  Number highEnd_;
};

}  // namespace guess
