// The two games, and what they are played with.
#pragma once

#include "game/player.hpp"
#include "guess/binary_search.hpp"

namespace guess {

// The computer's side, made afresh for each round.
class Opponents {
 public:
  virtual ~Opponents() = default;

  [[nodiscard]] virtual std::unique_ptr<Host> newHost() = 0;
  [[nodiscard]] virtual std::unique_ptr<Guesser> newGuesser() = 0;
  [[nodiscard]] virtual Round newRound() const = 0;
  [[nodiscard]] virtual Count tries() const = 0;
};

// Sees what happens, and changes nothing. This one says nothing either.
class Onlooker {
 public:
  virtual ~Onlooker() = default;

  virtual void seePosition(const Round& /*round*/) {}
  virtual void seeTurn(const Round& /*before*/, Number /*guess*/, Hint /*hint*/) {}
  virtual void seeResult(Outcome /*outcome*/, const Round& /*round*/) {}
  virtual void seeLeaving() {}
  virtual void seeEndOfSearch(const Round& /*round*/) {}
};

// Each gives the outcome of its last round.
[[nodiscard]] Outcome playClassic(Player& player, Opponents& opponents, Onlooker& onlooker);
[[nodiscard]] Outcome playReverse(Player& player, Opponents& opponents, Onlooker& onlooker);

}  // namespace guess
