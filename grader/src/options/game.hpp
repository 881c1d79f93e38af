// One of the games in which a program is tested.
#pragma once

#include <cstdlib>
#include <vector>

#include "guess/guess_game.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"

namespace guess::grade {

// A guess and its hint. In the grader, a turn is something else: what a program prints.
using Move = Turn;

// How many more numbers the guess leaves on one side than on the other. It must be in the range.
[[nodiscard]] inline Count imbalanceOf(Number guess, Range range) {
  return std::abs((guess - range.low) - (range.high - guess));
}

// An even count has two middles.
[[nodiscard]] inline bool isOffMiddle(Number guess, Range range) {
  return imbalanceOf(guess, range) > 1;
}

// So many games against the devious host are part of a full grading.
inline constexpr int deviousGames = 5;

struct Game {
  enum class Kind {
    Secret,
    Typo,     // with a secret, and a typo in place of an early reply
    Again,    // two rounds: with this secret, and then with its mirror image in the range
    Gap,      // the secret is `number` and a half, so in the end no number fits
    Devious,  // `number` is which game of its kind, from 1
    Scripted,
  };

  Kind kind = Kind::Secret;
  Number number = 0;
  std::vector<Hint> script = {};  // the first hints of a scripted game

  // There are two of each of these kinds.
  [[nodiscard]] bool isExtra() const { return kind == Kind::Typo || kind == Kind::Again; }
  [[nodiscard]] Number secondSecret(Range range) const { return range.high - (number - range.low); }
  // Only such games tell how many guesses a program needs.
  [[nodiscard]] bool isPlain() const { return kind != Kind::Gap && !isExtra(); }

  bool operator==(const Game&) const = default;
};

}  // namespace guess::grade
