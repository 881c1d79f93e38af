// How well a round was played, apart from its luck. docs/coach.md has the mathematics.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "guess/exact_search.hpp"

namespace guess {

// What good play means.
enum class Yardstick {
  Average,    // the fewest guesses on average, against a fair host
  WorstCase,  // the shortest guaranteed win, against a devious host or with lies
  None,       // guesses are listed but not judged
};

// These three are for a game without lies.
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

// The choices of one round. WorstCase allows for lies where the candidates are within reach.
class Review {
 public:
  // Enough for good play at any range; later choices count in the totals only.
  static constexpr std::size_t choicesKept = 100;

  explicit Review(Yardstick yardstick) : yardstick_(yardstick) {}

  void add(const Candidates& before, Number guess);

  [[nodiscard]] Yardstick yardstick() const { return yardstick_; }
  [[nodiscard]] Count guesses() const { return guesses_; }
  [[nodiscard]] double startingPar() const { return startingPar_; }
  [[nodiscard]] double cost() const { return cost_; }
  [[nodiscard]] const std::vector<Choice>& choices() const { return choices_; }
  // For each of those choices, every guess that would have cost nothing.
  [[nodiscard]] const std::vector<std::vector<Range>>& best() const { return best_; }
  [[nodiscard]] std::optional<Choice> firstMistake() const { return firstMistake_; }

 private:
  Yardstick yardstick_;
  Count guesses_ = 0;
  double startingPar_ = 0;
  double cost_ = 0;
  std::vector<Choice> choices_;
  std::vector<std::vector<Range>> best_;
  std::optional<Choice> firstMistake_;
  ExactSearch search_;
};

}  // namespace guess
