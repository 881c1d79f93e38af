// One of the games in which a solver is tested.
#pragma once

#include <vector>

#include "guess/guess_game.hpp"
#include "guess/range.hpp"

namespace guess::grade {

// So many games against the devious host are part of a full grading.
inline constexpr int deviousGames = 5;
// With --cheat so many more follow, in which that host denies the last number.
inline constexpr int cheatingGames = 2;

struct Game {
  enum class Kind { Secret, Devious, Cheating, Typo, Scripted };

  Kind kind = Kind::Secret;
  Number number = 0;  // the secret, or with the devious host, which game of its kind, from 1
  std::vector<Hint> script = {};  // the first hints of a scripted game

  // The option --devious counts on from the devious games to those with cheating.
  [[nodiscard]] static Game fromDeviousNumber(Number number) {
    if (number > deviousGames) {
      return {Kind::Cheating, number - deviousGames};
    }
    return {Kind::Devious, number};
  }
  [[nodiscard]] Number deviousNumber() const {
    return kind == Kind::Cheating ? deviousGames + number : number;
  }
  [[nodiscard]] bool hasDeviousHost() const {
    return kind == Kind::Devious || kind == Kind::Cheating;
  }

  // In a game with cheating, the hint that is given in the place of Correct.
  [[nodiscard]] Hint denial() const { return number == 1 ? Hint::Lower : Hint::Higher; }

  bool operator==(const Game&) const = default;
};

}  // namespace guess::grade
