// The coach's lesson for a game with one lie: a rule to win by, shown on the player's own slip.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "guess/candidates.hpp"
#include "guess/exact_search.hpp"
#include "guess/range.hpp"

namespace guess {

inline constexpr std::string_view ruleInOneLine =
    "Rule: count what needs no lie three times; guess at half the count, rounded up.\n";

class Lesson {
 public:
  // Takes in a guess that cost something. The candidates must be within reach.
  void seeSlip(const Candidates& before, Count ordinal, Number guess);

  // The lesson, if there has been a slip with one lie and it has not been given yet.
  [[nodiscard]] std::string give();

 private:
  // A position in which the player slipped, and the rule gives one of the best guesses.
  struct Example {
    Candidates position;
    Count ordinal = 0;
    Number slip = 0;
  };

  [[nodiscard]] static std::string workedThrough(const Example& example);

  enum class State { NotNeeded, Needed, Given };

  State state_ = State::NotNeeded;
  std::optional<Example> example_;
  ExactSearch search_;
};

}  // namespace guess
