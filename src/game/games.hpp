// The two games, and what they are played with.
#pragma once

#include <memory>

#include "game/player.hpp"
#include "guess/binary_search.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"

namespace guess {

// Makes the computer's side afresh for each round: a host, who gives the hints in the classic game,
// or a guesser for the reverse game.
class Opponents {
 public:
  virtual ~Opponents() = default;

  [[nodiscard]] virtual std::unique_ptr<Host> newHost() = 0;
  [[nodiscard]] virtual std::unique_ptr<Guesser> newGuesser() = 0;
  [[nodiscard]] virtual Round newRound() const = 0;
  [[nodiscard]] virtual Count tries() const = 0;
};

// Watches a game, and changes nothing in it. The coach is one. This base class does nothing at all,
// and stands in when there is no coach.
class Onlooker {
 public:
  virtual ~Onlooker() = default;

  // Either game: the round as it stands between two turns.
  virtual void seePosition(const Round& /*round*/) {}

  // The classic game: each turn, the end of each round, and the end of the last.
  virtual void seeTurn(const Round& /*before*/, Number /*guess*/, Hint /*hint*/) {}
  virtual void seeResult(Outcome /*outcome*/, const Round& /*round*/) {}
  virtual void seeLeaving() {}

  // The reverse game: the number is found, or none is left.
  virtual void seeEndOfSearch(const Round& /*round*/) {}
};

// Each gives the outcome of its last round.
[[nodiscard]] Outcome playClassic(Player& player, Opponents& opponents, Onlooker& onlooker);
[[nodiscard]] Outcome playReverse(Player& player, Opponents& opponents, Onlooker& onlooker);

}  // namespace guess
