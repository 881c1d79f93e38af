// One of the games in which a solver is tested.
#pragma once

#include <vector>

#include "guess/guess_game.hpp"
#include "guess/range.hpp"

namespace guess::grade {

// So many games against the devious host are part of a full grading.
inline constexpr int deviousGames = 5;

struct Game {
  enum class Kind { Secret, Devious, Scripted };

  Kind kind = Kind::Secret;
  Number number = 0;              // the secret, or which of the devious games, from 1
  std::vector<Hint> script = {};  // the first hints of a scripted game

  bool operator==(const Game&) const = default;
};

}  // namespace guess::grade
