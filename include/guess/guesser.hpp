// Guessers: the side that looks for the number. Each plays one round.
#pragma once

#include "guess/guess_game.hpp"
#include "guess/random.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"

namespace guess {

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
  void learn(Number guess, Hint hint) override;
  [[nodiscard]] bool detectsCheating() const override { return lowEnd_ > highEnd_; }

 private:
  Number lowEnd_;
  Number highEnd_;
};

// Narrows the same way, but guesses anywhere in what is left. `random` must outlive it.
class RandomGuesser final : public BinarySearchGuesser {
 public:
  RandomGuesser(Range range, Random& random) : BinarySearchGuesser(range), random_(random) {}

  Number nextGuess() override { return random_.pick({lowEnd(), highEnd()}); }

 private:
  Random& random_;
};

// Finds the number although up to `lies` hints are false. docs/lies.md explains how.
class LieTolerantGuesser final : public Guesser {
 public:
  LieTolerantGuesser(Range range, int lies) : round_(range, lies) {}

  Number nextGuess() override;
  void learn(Number guess, Hint hint) override { round_.record(guess, hint); }
  [[nodiscard]] bool detectsCheating() const override { return round_.candidates().empty(); }

 private:
  Round round_;
};

}  // namespace guess
