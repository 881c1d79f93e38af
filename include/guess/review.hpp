// How well a round was played, apart from its luck. docs/coach.md has the mathematics.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "guess/candidates.hpp"
#include "guess/range.hpp"

namespace guess {

// What good play means.
enum class Yardstick {
  Average,    // the fewest guesses on average, against a fair host
  WorstCase,  // the shortest guaranteed win, against a devious host
  None,       // with lies, guesses are listed but not judged
};

// The guesses that perfect play takes for `count` numbers. 0 without a yardstick.
[[nodiscard]] double par(Count count, Yardstick yardstick);

// Every guess that costs nothing.
[[nodiscard]] Range bestGuesses(Range possible, Yardstick yardstick);

// The guesses that this choice adds to perfect play, from 0 to 1. 0 without a yardstick.
[[nodiscard]] double costOfGuess(Range possible, Number guess, Yardstick yardstick);

struct Choice {
  Count ordinal = 0;  // the first guess is 1
  Number guess = 0;
  Range possible;        // from the lowest candidate to the highest, before the guess
  Count candidates = 0;  // how many there were
  double cost = 0;
};

// The choices of one round.
class Review {
 public:
  // Enough for good play at any range; later choices count in the totals only.
  static constexpr std::size_t choicesKept = 100;

  explicit Review(Yardstick yardstick) : yardstick_(yardstick) {}

  void add(const Candidates& before, Number guess);

  [[nodiscard]] Yardstick yardstick() const { return yardstick_; }
  [[nodiscard]] Count guesses() const { return guesses_; }
  [[nodiscard]] double cost() const { return cost_; }
  [[nodiscard]] const std::vector<Choice>& choices() const { return choices_; }
  [[nodiscard]] std::optional<Choice> firstMistake() const { return firstMistake_; }

 private:
  Yardstick yardstick_;
  Count guesses_ = 0;
  double cost_ = 0;
  std::vector<Choice> choices_;
  std::optional<Choice> firstMistake_;
};

}  // namespace guess
