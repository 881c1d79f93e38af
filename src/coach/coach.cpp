#include "coach/coach.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "coach/halving.hpp"
#include "coach/lesson.hpp"
#include "coach/report.hpp"
#include "console/strings.hpp"
#include "guess/candidates.hpp"

namespace guess {
namespace {

// One may be a slip of the finger, or a hunch.
constexpr Count poorGuessesForLesson = 2;

}  // namespace

void Coach::seePosition(const Round& round) {
  const std::optional<int> needed = shortestWin(round);
  if (round.guesses() == 0) {
    sayWhatIsEnough(needed);
  }
  player_.remark(numberLine_.draw(round, terminal_, needed));
  if (!hasShownKey_) {
    showKey(round, needed);
    hasShownKey_ = true;
  }
  warnOfTries(round, needed);
}

void Coach::seeStart(const Round& round) {
  const std::optional<int> needed = shortestWin(round);
  const bool hostHasSaidIt = conditions_.luck == Luck::IsGone && conditions_.playerIsPerson;
  if (!hostHasSaidIt) {
    sayWhatIsEnough(needed);
  }
  stretch_ = {.numbers = round.range().size()};
  hasWarnedOfTries_ = false;
  warnOfTries(round, needed);
  const bool isFirstRound = tally_.rounds() == 0;
  if (isFirstRound && round.liesAllowed() == 1) {
    player_.remark(ruleForOneLie);
  }
  if (isFirstRound && conditions_.playerIsPerson) {
    player_.remark("Type ? in place of a guess to be shown where you are.\n");
  }
}

void Coach::seeTurn(const Round& before, Number guess, Hint hint) {
  const Candidates candidates = before.candidates();
  const double costBefore = review_.cost();
  review_.add(candidates, guess);
  const bool isSlip = review_.cost() > costBefore;
  if (isSlip && costBefore == 0 && before.liesAllowed() == 1) {
    noteOnFirstSlip_ =
        noteOnRulesSlip(candidates, review_.firstMistake().value(), conditions_.tries);
  }
  lastGuess_ = guess;
  ++stretch_.guesses;
  stretch_.keptNearMiddle = stretch_.keptNearMiddle && isNearMiddle(candidates.span(), guess);
  stretch_.hadSlip = stretch_.hadSlip || (isSlip && conditions_.luck == Luck::IsGone);
  if (hint == Hint::Correct) {
    return;
  }
  const Candidates after = candidates.after(guess, hint);
  watchForDefeat(before, guess, after);
  // With lies, the hint to a guess that cannot be right may still tell something.
  if (after.runs == candidates.runs) {
    player_.remark(alreadyRuledOut(before, guess));
  }
  if (before.liesAllowed() == 0) {
    teachHalving(candidates.span(), guess, after.span());
  }
  if (isSlip && before.liesAllowed() == 1 && !wasLastTry() && !hasWorkedCount_) {
    teachRule(candidates, after);
  }
}

void Coach::seeResult(Outcome outcome, const Round& round) {
  if (review_.guesses() == 0) {
    return;  // a round left before its first guess was never played
  }
  player_.remark(reviewOf(outcome, round));

  par_ = review_.startingPar();
  if (outcome == Outcome::Won) {
    tally_.addWin(review_.guesses(), review_.cost());
  } else {
    tally_.addLoss();
  }
  review_ = Review(review_.yardstick());
  numberLine_ = NumberLine();
  poorGuesses_ = 0;
  defeat_.reset();
  noteOnFirstSlip_.clear();
}

void Coach::seeLeaving() {
  if (tally_.rounds() >= 2) {
    player_.remark(reportTally(tally_, par_, terminal_));
  }
}

bool Coach::remindOf(const Round& round) {
  const std::optional<int> needed = shortestWin(round);
  NumberLine copy = numberLine_;  // so that asking changes no later drawing
  player_.remark(copy.draw(round, terminal_, needed));
  showKey(round, needed);
  if (givesRuleIn(round)) {
    player_.remark(ruleForOneLie);
  }
  if (round.liesAllowed() == 0) {
    player_.remark(sumForMiddle(round.candidates().span()));
  }
  return true;
}

void Coach::seeEndOfSearch(const Round& round) {
  player_.remark(reportSearch(round));
  if (round.liesAllowed() == 0) {
    const bool halved = conditions_.guessing == Guessing::ByBinarySearch;
    player_.remark(halved ? computerHalved : computerCouldHalve);
  }
}

bool Coach::givesRuleIn(const Round& round) const {
  return round.liesAllowed() == 1 && conditions_.guessing == Guessing::ByPlayer;
}

// The rule for one lie has its own words for what it is to need one.
void Coach::showKey(const Round& round, std::optional<int> needed) {
  player_.remark(keyToNumberLine(round.liesAllowed(), terminal_, needed));
  if (round.liesAllowed() > 0 && !givesRuleIn(round)) {
    player_.remark(keyToNeededLies);
  }
}

bool Coach::showedSkill(Outcome outcome) const {
  return outcome == Outcome::Won && review_.yardstick() != Yardstick::None &&
         !review_.firstMistake() && review_.guesses() >= leastGuessesForPraise;
}

// Each word is explained after the first review that has it.
std::string Coach::keyToNewWords(Outcome outcome) {
  std::string key;
  if (tally_.rounds() == 0) {
    key = concat("\n", reportKey(review_.yardstick()));
  }
  if (showsLuck(outcome, conditions_.luck) && !hasExplainedLuck_) {
    key += keyToLuck;
    hasExplainedLuck_ = true;
  }
  return key;
}

std::string Coach::newLastWord(Outcome outcome) {
  const LastWord word = lastWordOn(stretch_, outcome, review_);
  if (lastWordsSaid_.contains(word)) {
    return "";
  }
  // Each of the others gives the meaning too.
  lastWordsSaid_.insert({word, LastWord::Meaning});
  return concat("\n", wordsFor(word, stretch_));
}

std::string Coach::reviewOf(Outcome outcome, const Round& round) {
  std::string text = reportRound(review_, outcome, conditions_.luck, defeat_) + noteOnFirstSlip_;
  text += review_.yardstick() == Yardstick::None ? whyNoPar(round.liesAllowed())
                                                 : keyToNewWords(outcome);
  if (round.liesAllowed() == 0) {
    text += newLastWord(outcome);
  }
  if (showedSkill(outcome) && conditions_.playerIsPerson && !hasNamedHarderGame_) {
    text += nextHarderGame(conditions_.luck, round.liesAllowed(), round.range().size());
    hasNamedHarderGame_ = true;
  }
  // The win and any lies stand above the review, and the next question below it.
  constexpr Count mostRowsBesideThose = 18;
  const bool scrollsAway =
      std::count(text.begin(), text.end(), '\n') + round.liesAllowed() > mostRowsBesideThose;
  if (scrollsAway && outcome == Outcome::Won) {
    text += concat("\nYou won: the number was ", lastGuess_, ".\n");
  }
  return text;
}

void Coach::teachHalving(Range before, Number guess, Range after) {
  if (!isPoorGuess(before, guess)) {
    return;
  }
  ++poorGuesses_;
  // With no try left, or only one number, there is nothing to practise on.
  if (poorGuesses_ == poorGuessesForLesson && !wasLastTry() && after.size() > 1) {
    player_.remark(
        halvingLesson(before, guess, after, defeat_ ? Stakes::RoundIsLost : Stakes::RoundIsOpen));
    stretch_ = {.numbers = after.size(), .followsTip = true};
  }
}

void Coach::teachRule(const Candidates& before, const Candidates& after) {
  const std::string lesson = workedCount(before, after, search_);
  if (!lesson.empty()) {
    player_.remark(lesson + (defeat_ ? "\n" : "Now count for your next guess.\n\n"));
    hasWorkedCount_ = true;
  }
}

// Nothing where it is not known exactly.
std::optional<int> Coach::shortestWin(const Round& round) {
  const Candidates candidates = round.candidates();
  if (round.liesAllowed() == 0) {
    return guessesNeeded(candidates.count());
  }
  if (withinReach(candidates)) {
    return search_.shortestWin(candidates);
  }
  return std::nullopt;
}

void Coach::sayWhatIsEnough(std::optional<int> guesses) {
  if (guesses) {
    player_.remark(concat("With perfect play, ", counted(*guesses, "guess is", "guesses are"),
                          " sure to be enough.\n"));
  }
}

void Coach::warnOfTries(const Round& round, std::optional<int> needed) {
  if (!conditions_.tries || hasWarnedOfTries_) {
    return;
  }
  const Count triesLeft = *conditions_.tries - round.guesses();
  if (triesLeft == 0 || !needed || *needed <= triesLeft) {
    return;
  }
  hasWarnedOfTries_ = true;
  const std::string lead = concat("With ", counted(triesLeft, "try", "tries"), " left, ");
  if (conditions_.luck == Luck::Counts) {
    player_.remark(concat(lead, "a win can", round.guesses() == 0 ? "not" : " no longer",
                          " be guaranteed, but luck may bring one.\n"));
  } else {
    player_.remark(concat(lead, "this round cannot be won.",
                          conditions_.playerIsPerson ? " Type \"give up\" to end it.\n" : "\n"));
  }
}

// Without luck, a round takes its par and all that the choices cost.
void Coach::watchForDefeat(const Round& before, Number guess, const Candidates& after) {
  if (conditions_.luck == Luck::Counts || !conditions_.tries || defeat_) {
    return;
  }
  const auto tries = static_cast<double>(*conditions_.tries);
  if (review_.startingPar() > tries) {
    defeat_ = Defeat{.ordinal = 0};
  } else if (review_.startingPar() + review_.cost() > tries) {
    defeat_ = Defeat{.ordinal = review_.guesses(), .guess = guess};
    if (before.liesAllowed() == 0) {
      defeat_->triesLeft = *conditions_.tries - review_.guesses();
      defeat_->numbersLeft = after.count();
    }
  }
}

}  // namespace guess
