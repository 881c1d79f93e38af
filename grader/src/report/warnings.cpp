#include "report/warnings.hpp"

#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

#include "console/strings.hpp"
#include "guess/range.hpp"
#include "judge/doubts.hpp"
#include "judge/marks.hpp"
#include "judge/offers.hpp"
#include "judge/reply_doubts.hpp"
#include "judge/scorecard.hpp"
#include "options/settings.hpp"
#include "play/result.hpp"
#include "report/words.hpp"
#include "text/quoting.hpp"
#include "text/readable.hpp"

namespace guess::grade {
namespace {

Warning stillWaited(const std::vector<const Result*>& games) {
  const LastQuestion& last = games.front()->lastQuestion.value();
  const std::string& question = last.words;
  const std::string end = last.inputEnded ? "ended when its input did" : "ended when it got n";
  const std::string fact = concat("In ", counted(std::ssize(games), "game", "games"),
                                  " it waited after the right guess");
  if (question.empty()) {
    return {concat(fact, ", and ", end, "."), end};
  }
  return {concat(fact, ", at ", quotation(question), ", and ", end, "."),
          concat(end, ": ", shortened(question, quotationLength))};
}

Warning forgiven(const Result& failure, const Settings& settings) {
  const std::string fault = whatHappened(failure.verdict(), failure, settings);
  return {concat("One game failed, and passed when it was played again alone. The first time: ",
                 fault, "."),
          concat("one game passed only when it was played again alone, and at first: ", fault)};
}

// A learned Enter may be in doubt, and then the advice names it.
bool isOfferedAgain(const Offer& offer, const Grade& grade) {
  const std::vector<Doubt> doubts = doubtsIn(grade.marks);
  return std::any_of(doubts.begin(), doubts.end(), [&offer](const Doubt& doubt) {
    return std::find(doubt.offers.begin(), doubt.offers.end(), offer) != doubt.offers.end();
  });
}

std::vector<Warning> warningsOnGames(const Grade& grade) {
  const Scorecard& scorecard = grade.scorecard;
  const bool passed = grade.standing == Standing::Pass;
  std::vector<Warning> warnings;
  if (scorecard.programIsRandom) {
    warnings.push_back({concat("The same replies led to different guesses, so ",
                               passed ? "this pass is no proof." : "a replay can differ."),
                        concat("a random solver", passed ? ": this is no proof" : "")});
  }
  std::vector<const Result*> waits;
  std::vector<Number> strayGuesses;
  bool secondRoundEndsBadly = false;
  for (const Result& result : scorecard.results) {
    if (result.lastQuestion && !result.isSecondRound) {
      waits.push_back(&result);
    }
    secondRoundEndsBadly |= result.isSecondRound && result.ending != Verdict::Passed;
    if (result.strayGuess) {
      strayGuesses.push_back(*result.strayGuess);
    }
    if (result.firstAttempt && result.passed()) {
      warnings.push_back(forgiven(*result.firstAttempt, grade.settings));
    }
  }
  if (passed && !waits.empty()) {
    warnings.push_back(stillWaited(waits));
  }
  if (passed && secondRoundEndsBadly) {
    warnings.push_back({"After a second round it did not end well.",
                        "a bad end after a second round was forgiven"});
  }
  if (!strayGuesses.empty()) {
    warnings.push_back(
        {concat("In ", counted(std::ssize(strayGuesses), "game", "games"),
                " it guessed outside the range, such as ", strayGuesses.front(), "."),
         concat("a guess outside the range was forgiven: ", strayGuesses.front())});
  }
  return warnings;
}

}  // namespace

std::vector<Warning> warningsOn(const Grade& grade) {
  std::vector<Warning> warnings;
  if (grade.standing != Standing::Unclear) {
    warnings = warningsOnGames(grade);
  }
  const bool missesSecrets = grade.marks.front().earned == Earned::No;
  if (missesSecrets && grade.settings.programTalks() && hintsGoWrongWay(grade.scorecard)) {
    warnings.push_back(
        {"Each hint sends its next guess the wrong way.", "each hint sends it the wrong way"});
  }
  for (const Offer& offer : grade.added) {
    if (!isOfferedAgain(offer, grade)) {
      warnings.push_back({"To follow its own words, the grader added " + offer.option(),
                          "added " + offer.option()});
    }
  }
  return warnings;
}

}  // namespace guess::grade
