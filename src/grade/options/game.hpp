// One of the games in which a program is tested.
#pragma once

#include <vector>

#include "guess/guess_game.hpp"
#include "guess/range.hpp"

namespace guess::grade {

// So many games against the devious host are part of a full grading.
inline constexpr int deviousGames = 5;
// With --cheat so many more can be chosen, in which that host denies the last number.
inline constexpr int denyingGames = 2;

struct Game {
  enum class Kind {
    Secret,
    Typo,     // with a secret, and a typo in place of the first reply
    Gap,      // the secret is `number` and a half, so in the end no number fits
    Devious,  // `number` is which game of its kind, from 1
    Denying,  // the same
    Scripted,
  };

  Kind kind = Kind::Secret;
  Number number = 0;
  std::vector<Hint> script = {};  // the first hints of a scripted game

  // The option --devious counts on from the devious games to the denying ones.
  [[nodiscard]] static Game fromDeviousNumber(Number number) {
    if (number > deviousGames) {
      return {Kind::Denying, number - deviousGames};
    }
    return {Kind::Devious, number};
  }
  [[nodiscard]] Number deviousNumber() const {
    return kind == Kind::Denying ? deviousGames + number : number;
  }
  [[nodiscard]] bool hasDeviousHost() const {
    return kind == Kind::Devious || kind == Kind::Denying;
  }
  [[nodiscard]] bool hasCheating() const { return kind == Kind::Gap || kind == Kind::Denying; }
  // Only such games tell how many guesses a program needs.
  [[nodiscard]] bool isPlain() const { return !hasCheating() && kind != Kind::Typo; }

  bool operator==(const Game&) const = default;
};

}  // namespace guess::grade
