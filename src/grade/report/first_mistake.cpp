#include "grade/report/first_mistake.hpp"

#include <string>

#include "console/strings.hpp"
#include "grade/report/search_so_far.hpp"
#include "guess/candidates.hpp"
#include "guess/exact_search.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"

namespace guess::grade {
namespace {

// The ordinal of the turn after which this number could no longer be the secret.
Count turnThatRuledOut(Number number, const Result& result, const Settings& settings) {
  Round round(settings.range, settings.lies);
  for (const Turn& turn : result.story.allTurns()) {
    recordTurn(round, turn, result);
    if (!round.candidates().contains(number)) {
      break;
    }
  }
  return round.guesses();
}

// Out of the search's reach, it is known only that lies make nothing easier.
bool areTooMany(const Candidates& candidates, Count tries, ExactSearch& search) {
  if (candidates.liesAllowed > 0 && withinReach(candidates)) {
    return search.shortestWin(candidates) > tries;
  }
  return guessesNeeded(candidates.count()) > tries;
}

std::string leftTooMany(const Turn& turn, const Candidates& left, Count triesLeft) {
  return concat("Guess ", turn.ordinal, " left ", counted(left.count(), "number", "numbers"),
                ", more than ", counted(triesLeft, "try", "tries"), " can settle",
                left.liesAllowed > 0 ? " with lies.\n" : ".\n");
}

}  // namespace

std::string firstMistake(const Result& result, const Settings& settings) {
  ExactSearch search;
  Round round(settings.range, settings.lies);
  const Count tries = settings.triesIn(result.game);
  // More tries would not help one that is stuck, and no guess is to blame if none could win.
  const bool isStuck = result.story.extra && result.story.extra->end == ExtraTurns::End::Repeated;
  bool watchesTries = result.verdict == Verdict::OutOfTries && !isStuck &&
                      !areTooMany(round.candidates(), tries, search);
  std::string text;
  for (const Turn& turn : result.story.allTurns()) {
    if (turn.ordinal != round.guesses() + 1) {
      break;  // the middle of a very long game is not kept
    }
    if (!settings.range.contains(turn.guess)) {
      return concat(text, "Guess ", turn.ordinal, " went wrong: ", turn.guess,
                    " is outside the range.\n");
    }
    // With lies, a number that is ruled out but lies between candidates can be a good guess.
    if (!round.candidates().span().contains(turn.guess)) {
      return concat(text, "Guess ", turn.ordinal, " went wrong: ", turn.guess,
                    " was already ruled out by guess ",
                    turnThatRuledOut(turn.guess, result, settings), ".\n");
    }
    recordTurn(round, turn, result);
    const Count triesLeft = tries - turn.ordinal;
    if (watchesTries && areTooMany(round.candidates(), triesLeft, search)) {
      text = leftTooMany(turn, round.candidates(), triesLeft);
      watchesTries = false;
    }
  }
  return text;
}

}  // namespace guess::grade
