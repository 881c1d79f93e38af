// How to talk to a program that was written to play with a person.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "guess/guess_game.hpp"

namespace guess::grade {

// In a text to look for, this stands for a number.
inline constexpr std::string_view numberMark = "{}";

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

struct Talk {
  std::vector<std::string> prompts;  // none for a bot
  std::optional<Replies> givenReplies;

  [[nodiscard]] Replies replies() const { return givenReplies.value_or(Replies()); }
};

}  // namespace guess::grade
