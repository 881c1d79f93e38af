#include "grade/report/warnings.hpp"

#include <iterator>
#include <string>
#include <vector>

#include "console/strings.hpp"
#include "grade/play/result.hpp"
#include "grade/text/quoting.hpp"
#include "grade/text/readable.hpp"
#include "guess/range.hpp"

namespace guess::grade {
namespace {

// One question for each game.
Warning stillWaited(const std::vector<std::string>& questions) {
  const std::string& first = questions.front();
  const std::string fact = concat("In ", counted(std::ssize(questions), "game", "games"),
                                  " it still waited for input after the right guess");
  const std::string brief = "ended only because its input did";
  if (first.empty()) {
    return {fact + ".", brief};
  }
  return {concat(fact, ", at ", quotation(first), "."),
          concat(brief, ": ", shortened(first, quotationLength))};
}

}  // namespace

std::vector<Warning> warningsOn(const Scorecard& scorecard) {
  const bool passed = scorecard.failed() == 0;
  std::vector<Warning> warnings;
  if (scorecard.programIsRandom) {
    warnings.push_back({concat("The same replies led to different guesses, so ",
                               passed ? "this pass is no proof." : "a replay can differ."),
                        "a random solver: this is no proof"});
  }
  std::vector<std::string> questions;
  std::vector<Number> strayGuesses;
  for (const Result& result : scorecard.results) {
    if (result.refusedQuestion) {
      questions.push_back(*result.refusedQuestion);
    }
    if (result.strayGuess) {
      strayGuesses.push_back(*result.strayGuess);
    }
    if (result.firstAttempt && result.passed()) {
      const std::string mishap = result.firstAttempt->hasEnded() ? "a crash" : "a timeout";
      warnings.push_back(
          {concat("One game had ", mishap, ", and passed when it was played again alone."),
           mishap + " was forgiven"});
    }
  }
  if (passed && !questions.empty()) {
    warnings.push_back(stillWaited(questions));
  }
  if (passed && !strayGuesses.empty()) {
    warnings.push_back(
        {concat("In ", counted(std::ssize(strayGuesses), "game", "games"),
                " it guessed outside the range, such as ", strayGuesses.front(), "."),
         "a guess outside the range was forgiven"});
  }
  return warnings;
}

}  // namespace guess::grade
