// The two games, and what they are played with.
#pragma once

#include <memory>

#include "game/player.hpp"
#include "guess/guess_game.hpp"
#include "guess/guesser.hpp"
#include "guess/host.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"

namespace guess {

// What holds for every round.
struct Limits {
  Range range;
  int lies = 0;
  Count tries = 0;  // only in the classic game
};

// The classic game takes a new host, with a new secret, for each round.
class HostSupply {
 public:
  virtual ~HostSupply() = default;

  [[nodiscard]] virtual std::unique_ptr<Host> newHost() = 0;
};

// Watches a game, and changes nothing in it. The coach is one. This base class does nothing at all,
// and stands in when there is no coach.
class Onlooker {
 public:
  virtual ~Onlooker() = default;

  // Either game: the round as it stands between two turns.
  virtual void seePosition(const Round& /*round*/) {}
  // The player has asked where the round stands.
  virtual bool remindOf(const Round& /*round*/) { return false; }
  // The same as something that a player can call. The round must outlive it.
  [[nodiscard]] Reminder reminderOf(const Round& round) {
    return [this, &round] { return remindOf(round); };
  }

  // The classic game: the start of each round, each turn, its end, and the end of the last round.
  virtual void seeStart(const Round& /*round*/) {}
  virtual void seeTurn(const Round& /*before*/, Number /*guess*/, Hint /*hint*/) {}
  virtual void seeResult(Outcome /*outcome*/, const Round& /*round*/) {}
  virtual void seeLeaving() {}

  // The reverse game: the number is found, or none is left.
  virtual void seeEndOfSearch(const Round& /*round*/) {}
};

// Each gives the outcome of its last round.
[[nodiscard]] Outcome playClassic(ClassicPlayer& player, HostSupply& hosts, Limits limits,
                                  Onlooker& onlooker);
[[nodiscard]] Outcome playReverse(ReversePlayer& player, Guesser& guesser, Limits limits,
                                  Onlooker& onlooker);

}  // namespace guess
