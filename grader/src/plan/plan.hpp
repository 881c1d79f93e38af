// Which games a program must play, and who hosts them.
#pragma once

#include <memory>
#include <vector>

#include "guess/host.hpp"
#include "guess/random.hpp"
#include "options/game.hpp"
#include "options/settings.hpp"

namespace guess::grade {

struct Plan {
  std::vector<Game> games;
  // Whether it leaves out secrets or devious games. Games chosen by name are no sample.
  bool sampled = false;
  // Whether the program's game tree is to be walked afterwards, if it passes these games.
  bool leadsToWalk = false;
};

// The chosen games, or else secrets, the devious games and any checks, as many as --games allows.
[[nodiscard]] Plan planGames(const Settings& settings);

// At most so many games, all of them plain.
[[nodiscard]] Plan planSample(const Settings& settings, Count games);

// A game's draws depend on the seed and on that game alone, so it can be replayed by itself.
[[nodiscard]] Random randomFor(const Game& game, const Settings& settings);

// `random` must outlive the host.
[[nodiscard]] std::unique_ptr<Host> hostFor(const Game& game, const Settings& settings,
                                            Random& random);

}  // namespace guess::grade
