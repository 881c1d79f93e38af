// The coach: an onlooker who draws the search and reviews each round.
#pragma once

#include "coach/number_line.hpp"
#include "game/games.hpp"
#include "guess/review.hpp"
#include "guess/tally.hpp"

namespace guess {

class Coach final : public Onlooker {
 public:
  Coach(Player& player, Terminal terminal, const Round& start, Yardstick yardstick)
      : player_(player),
        terminal_(terminal),
        start_(start),
        line_(start, terminal),
        review_(yardstick) {}

  void seePosition(const Round& round) override;
  void seeTurn(const Round& before, Number guess, Hint hint) override;
  void seeResult(Outcome outcome, const Round& round) override;
  void seeLeaving() override;
  void seeEndOfSearch(const Round& round) override;

 private:
  Player& player_;
  Terminal terminal_;
  Round start_;
  NumberLine line_;
  Review review_;
  Tally tally_;
  double par_ = 0;
};

}  // namespace guess
