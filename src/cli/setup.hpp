// Options become a player, the computer's side and an onlooker here, once, so that the loops test
// no flags.
#pragma once

#include <memory>

#include "cli/options.hpp"
#include "console/console.hpp"
#include "console/terminal.hpp"
#include "game/games.hpp"
#include "game/player.hpp"
#include "guess/guesser.hpp"
#include "guess/random.hpp"

namespace guess {

[[nodiscard]] std::unique_ptr<Player> playerFor(const Options& options, Console console);
[[nodiscard]] Limits limitsFor(const Options& options);

// The plain games get a FairHost and a BinarySearchGuesser. The arguments must outlive the result.
[[nodiscard]] std::unique_ptr<HostSupply> hostsFor(const Options& options, Random& random);
[[nodiscard]] std::unique_ptr<Guesser> guesserFor(const Options& options, Random& random);

[[nodiscard]] std::unique_ptr<Onlooker> onlookerFor(const Options& options, Listener& player,
                                                    Terminal terminal);

}  // namespace guess
