// The one rule of the game: how a guess compares with the secret, the number to be found.
#pragma once

#include "guess/hint.hpp"
#include "guess/range.hpp"

namespace guess {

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
