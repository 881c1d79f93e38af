// How well a round was played, apart from its luck. docs/coach.md has the mathematics.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "guess/candidates.hpp"
#include "guess/exact_search.hpp"
#include "guess/range.hpp"

namespace guess {

// What a guess is judged by.
enum class Yardstick {
  Average,    // the fewest guesses on average, against a fair host
  WorstCase,  // the fewest that are sure to win, against a devious host or with lies
  None,       // guesses are listed but not judged
};

// The three functions here are for a game without lies.

// Par: the guesses that perfect play takes to find one of `count` numbers. With Yardstick::None
// it is 0. It throws for the Average of no numbers.
[[nodiscard]] double par(Count count, Yardstick yardstick);

// The cost of a guess: how much it adds to par, from 0 to 1. With Yardstick::None it is 0.
[[nodiscard]] double costOfGuess(Range possible, Number guess, Yardstick yardstick);

// Every guess that costs nothing.
[[nodiscard]] Range bestGuesses(Range possible, Yardstick yardstick);

// One guess, and how good it was.
struct Choice {
  Count ordinal = 0;  // the first guess is 1
  Number guess = 0;
  Range possible;        // from the lowest candidate to the highest, before the guess
  Count candidates = 0;  // how many there were
  double cost = 0;
};

// Judges the choices of one round. Lies are taken into account only by Yardstick::WorstCase, and
// only where the candidates are few enough for ExactSearch.
class Review {
 public:
  // Enough for good play at any range; later choices count in the totals only.
  static constexpr std::size_t choicesKept = 100;

  explicit Review(Yardstick yardstick) : yardstick_(yardstick) {}

  // Judges a guess, given the candidates before it.
  void add(const Candidates& before, Number guess);

  [[nodiscard]] Yardstick yardstick() const { return yardstick_; }
  [[nodiscard]] Count guesses() const { return guesses_; }
  [[nodiscard]] double startingPar() const { return startingPar_; }
  [[nodiscard]] double cost() const { return cost_; }
  [[nodiscard]] const std::vector<Choice>& choices() const { return choices_; }
  // For each of those choices, every guess that would have cost nothing.
  [[nodiscard]] const std::vector<std::vector<Range>>& best() const { return best_; }
  // The first choice that cost something.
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
