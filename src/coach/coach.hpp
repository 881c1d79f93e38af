// The coach: an onlooker who draws the search and reviews each round.
#pragma once

#include "coach/number_line.hpp"
#include "console/terminal.hpp"
#include "game/games.hpp"
#include "game/player.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"
#include "guess/review.hpp"
#include "guess/round.hpp"
#include "guess/tally.hpp"

namespace guess {

// It speaks through the player, who must outlive it.
class Coach final : public Onlooker {
 public:
  Coach(Player& player, Terminal terminal, Yardstick yardstick)
      : player_(player), terminal_(terminal), review_(yardstick) {}

  void seePosition(const Round& round) override;
  void seeTurn(const Round& before, Number guess, Hint hint) override;
  void seeResult(Outcome outcome, const Round& round) override;
  void seeLeaving() override;
  void seeEndOfSearch(const Round& round) override;

 private:
  Player& player_;
  Terminal terminal_;

  // The round being played.
  NumberLine numberLine_;
  Review review_;

  // All rounds so far.
  Tally tally_;
  double par_ = 0;
};

}  // namespace guess
