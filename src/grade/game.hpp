// One of the games in which a solver is tested.
#pragma once

#include "guess/range.hpp"

namespace guess::grade {

// So many games against the devious host are part of a full grading.
inline constexpr int deviousGames = 5;

struct Game {
  enum class Kind { Secret, Devious };

  Kind kind = Kind::Secret;
  Number number = 0;  // the secret, or which of the devious games, from 1

  bool operator==(const Game&) const = default;
};

}  // namespace guess::grade
