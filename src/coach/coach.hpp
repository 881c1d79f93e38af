// The coach: an onlooker who draws the search and reviews each round.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "coach/halving.hpp"
#include "coach/number_line.hpp"
#include "coach/report.hpp"
#include "console/terminal.hpp"
#include "game/games.hpp"
#include "game/player.hpp"
#include "guess/candidates.hpp"
#include "guess/exact_search.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"
#include "guess/review.hpp"
#include "guess/round.hpp"
#include "guess/tally.hpp"

namespace guess {

enum class Guessing { ByPlayer, ByBinarySearch, ByOtherStrategy };

// What the coach must know about the game to judge it.
struct Conditions {
  Yardstick yardstick = Yardstick::None;
  Luck luck = Luck::Counts;
  std::optional<Count> tries;
  bool playerIsPerson = true;
  Guessing guessing = Guessing::ByPlayer;
};

// It speaks through the player, who must outlive it.
class Coach final : public Onlooker {
 public:
  Coach(Listener& player, Terminal terminal, Conditions conditions)
      : player_(player),
        terminal_(terminal),
        conditions_(conditions),
        review_(conditions.yardstick) {}

  void seePosition(const Round& round) override;
  void seeStart(const Round& round) override;
  void seeTurn(const Round& before, Number guess, Hint hint) override;
  void seeResult(Outcome outcome, const Round& round) override;
  void seeLeaving() override;
  bool remindOf(const Round& round) override;
  void seeEndOfSearch(const Round& round) override;

 private:
  [[nodiscard]] bool wasLastTry() const { return review_.guesses() == conditions_.tries; }
  [[nodiscard]] std::optional<int> shortestWin(const Round& round);
  [[nodiscard]] bool givesRuleIn(const Round& round) const;
  void showKey(const Round& round, std::optional<int> needed);
  void sayWhatIsEnough(std::optional<int> guesses);
  void warnOfTries(const Round& round, std::optional<int> needed);
  void teachHalving(Range before, Number guess, Range after);
  void teachRule(const Candidates& before, const Candidates& after);
  void watchForDefeat(const Round& before, Number guess, const Candidates& after);
  [[nodiscard]] bool showedSkill(Outcome outcome) const;
  [[nodiscard]] std::string keyToNewWords(Outcome outcome);
  [[nodiscard]] std::string newLastWord(Outcome outcome);
  [[nodiscard]] std::string reviewOf(Outcome outcome, const Round& round);

  Listener& player_;
  Terminal terminal_;
  Conditions conditions_;
  ExactSearch search_;

  // The round being played.
  NumberLine numberLine_;
  Review review_;
  Number lastGuess_ = 0;
  Count poorGuesses_ = 0;
  Stretch stretch_;
  std::optional<Defeat> defeat_;
  std::string noteOnFirstSlip_;
  bool hasWarnedOfTries_ = false;

  // All rounds so far.
  bool hasShownKey_ = false;
  bool hasExplainedLuck_ = false;
  bool hasNamedHarderGame_ = false;
  bool hasWorkedCount_ = false;
  std::set<LastWord> lastWordsSaid_;
  Tally tally_;
  double par_ = 0;
};

}  // namespace guess
