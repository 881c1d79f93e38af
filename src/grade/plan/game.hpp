// One of the games in which a solver is tested.
#pragma once

#include <optional>
#include <vector>

#include "guess/guess_game.hpp"
#include "guess/range.hpp"

namespace guess::grade {

// So many games against the devious host are part of a full grading.
inline constexpr int deviousGames = 5;
// With --cheat so many more follow, in which that host denies the last number.
inline constexpr int cheatingGames = 2;

struct Game {
  enum class Kind { Secret, Devious, Scripted };

  Kind kind = Kind::Secret;
  Number number = 0;              // the secret, or which of the devious games, from 1
  std::vector<Hint> script = {};  // the first hints of a scripted game

  // In a game with cheating, the hint that is given in the place of Correct.
  [[nodiscard]] std::optional<Hint> denial() const {
    if (kind != Kind::Devious || number <= deviousGames) {
      return std::nullopt;
    }
    return number == deviousGames + 1 ? Hint::Lower : Hint::Higher;
  }

  bool operator==(const Game&) const = default;
};

}  // namespace guess::grade
