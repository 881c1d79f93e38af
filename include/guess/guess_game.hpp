// The one rule of the game: how a guess compares with the secret.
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

}  // namespace guess
