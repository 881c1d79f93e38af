// Options become a player, opponents and an onlooker here, once, so that the loops test no flags.
#pragma once

#include <cstdint>
#include <memory>

#include "cli/options.hpp"
#include "console/console.hpp"
#include "console/terminal.hpp"
#include "game/games.hpp"
#include "game/player.hpp"

namespace guess {

[[nodiscard]] std::unique_ptr<Player> playerFor(const Options& options, Console console);
// The plain games get a FairHost and a BinarySearchGuesser.
[[nodiscard]] std::unique_ptr<Opponents> opponentsFor(const Options& options,
                                                      std::uint64_t entropy);
[[nodiscard]] std::unique_ptr<Onlooker> onlookerFor(const Options& options, Player& player,
                                                    Terminal terminal);

}  // namespace guess
