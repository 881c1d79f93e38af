// The coach: an onlooker who draws the search and reviews each round.
#pragma once

#include "coach/number_line.hpp"
#include "coach/report.hpp"
#include "game/games.hpp"

namespace guess {

class Coach final : public Onlooker {
 public:
  Coach(Player& player, Terminal terminal, Yardstick yardstick)
      : player_(player), terminal_(terminal), review_(yardstick) {}

  void seePosition(const Round& round) override { player_.remark(line_.draw(round, terminal_)); }

  void seeTurn(const Round& before, Number guess, Hint hint) override {
    const Candidates candidates = before.candidates();
    review_.add(candidates, guess);
    // With lies, the hint to a guess that cannot be right may still tell something.
    if (hint != Hint::Correct && candidates.after(guess, hint).runs == candidates.runs) {
      player_.remark(concat(guess, " was already ruled out.\n"));
    }
  }

  void seeResult(Outcome outcome, const Round& round) override {
    if (review_.guesses() == 0) {
      return;  // a round left before its first guess was never played
    }
    player_.remark(reportRound(review_, outcome));
    if (review_.yardstick() == Yardstick::None) {
      player_.remark(whyNoPar(round.liesAllowed()));
    } else if (tally_.rounds() == 0) {
      player_.remark(concat("\n", reportKey(review_.yardstick())));
    }
    par_ = review_.startingPar();
    outcome == Outcome::Won ? tally_.addWin(review_.guesses(), review_.cost()) : tally_.addLoss();
    review_ = Review(review_.yardstick());
    line_ = {};
  }

  void seeLeaving() override {
    player_.remark(tally_.rounds() >= 2 ? reportTally(tally_, par_, terminal_) : "");
  }

  void seeEndOfSearch(const Round& round) override { player_.remark(reportSearch(round)); }

 private:
  Player& player_;
  Terminal terminal_;
  NumberLine line_;
  Review review_;
  Tally tally_;
  double par_ = 0;
};

}  // namespace guess
