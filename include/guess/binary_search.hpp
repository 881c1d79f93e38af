// The plain way to look for the number, and a random variant of it.
#pragma once

#include "guess/checks.hpp"
#include "guess/guesser_interface.hpp"
#include "guess/hint.hpp"
#include "guess/random.hpp"
#include "guess/range.hpp"

namespace guess {

// Trusts every hint. The secret lies from lowEnd to highEnd, and each guess is halfway between.
class BinarySearchGuesser : public Guesser {
 public:
  explicit BinarySearchGuesser(Range range) : lowEnd_(range.low), highEnd_(range.high) {}

  [[nodiscard]] Number lowEnd() const { return lowEnd_; }
  [[nodiscard]] Number highEnd() const { return highEnd_; }

  Number nextGuess() override { return numbersLeft().midpoint(); }

  // The wrong guess itself is left out: kept in, the top of the range would never be reached.
  // A hint about a guess that was already ruled out never moves an end back.
  void learn(Number guess, Hint hint) override {
    if (hint == Hint::Higher && guess >= lowEnd_) {
      detail::requireSumFits(guess, 1);
      lowEnd_ = guess + 1;
    }
    if (hint == Hint::Lower && guess <= highEnd_) {
      detail::requireDifferenceFits(guess, 1);
      highEnd_ = guess - 1;
    }
  }

  [[nodiscard]] bool detectsCheating() const override { return lowEnd_ > highEnd_; }

 protected:
  [[nodiscard]] Range numbersLeft() const {
    detail::require(!detectsCheating(), "no number is left: cheating, or an empty range");
    return {lowEnd_, highEnd_};
  }

 private:
  Number lowEnd_;
  Number highEnd_;
};

// Narrows like binary search, but guesses anywhere in what is left. `random` must outlive it.
class RandomGuesser final : public BinarySearchGuesser {
 public:
  RandomGuesser(Range range, Random& random) : BinarySearchGuesser(range), random_(random) {}

  Number nextGuess() override { return random_.pick(numbersLeft()); }

 private:
  Random& random_;
};

}  // namespace guess
