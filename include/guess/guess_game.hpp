// The one rule of the game: how a guess compares with the secret, the number to be found.
#pragma once

#include "guess/range.hpp"

namespace guess {

// A hint always describes the secret: Higher means that the secret is above the guess.
enum class Hint { Higher, Lower, Correct };

class GuessGame {
 public:
  explicit constexpr GuessGame(Number secret) : secret_(secret) {}

  [[nodiscard]] constexpr Number secret() const { return secret_; }

  [[nodiscard]] constexpr Hint evaluate(Number guess) const {
    if (guess == secret_) {
      return Hint::Correct;
    }
    return secret_ > guess ? Hint::Higher : Hint::Lower;
  }

 private:
  Number secret_;
};

// A host is the side that answers each guess with a hint. Each serves for one round.
class Host {
 public:
  virtual ~Host() = default;

  virtual Hint answer(Number guess) = 0;
  // Ends the round by naming a number that fits the answers given.
  virtual Number reveal() = 0;
};

// Keeps a secret and tells the truth.
class FairHost final : public Host {
 public:
  explicit FairHost(GuessGame game) : game_(game) {}

  Hint answer(Number guess) override { return game_.evaluate(guess); }
  Number reveal() override { return game_.secret(); }

 private:
  GuessGame game_;
};

}  // namespace guess
