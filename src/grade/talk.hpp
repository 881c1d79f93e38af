// What the grader types to a talking program: one that was written to play with a person.
#pragma once

#include <string>

#include "guess/guess_game.hpp"

namespace guess::grade {

// A reply describes the guess, where a hint describes the secret.
struct Replies {
  std::string tooHigh = "h";
  std::string tooLow = "l";
  std::string right = "y";

  [[nodiscard]] const std::string& to(Hint hint) const {
    if (hint == Hint::Correct) {
      return right;
    }
    return hint == Hint::Lower ? tooHigh : tooLow;
  }

  // As --replies takes them.
  [[nodiscard]] std::string list() const { return tooHigh + "," + tooLow + "," + right; }
};

}  // namespace guess::grade
