#include "grade/report/forgiven.hpp"

#include <iterator>
#include <string>
#include <vector>

#include "console/strings.hpp"
#include "grade/play/result.hpp"
#include "grade/text/quoting.hpp"
#include "guess/range.hpp"

namespace guess::grade {
namespace {

// One question for each game.
Warning endedWithInput(const std::vector<std::string>& questions) {
  const std::string& first = questions.front();
  const std::string fact = concat("In ", counted(std::ssize(questions), "game", "games"),
                                  " it ended only because its input did");
  const std::string brief = "ended only because its input did";
  if (first.empty()) {
    return {fact + ", without asking for any.\n", brief};
  }
  return {concat(fact, ", at ", quotation(first), ".\n"),
          concat(brief, ": ", escaped(first.substr(0, quotationLength)))};
}

}  // namespace

std::vector<Warning> whatWasForgiven(const Scorecard& scorecard) {
  std::vector<std::string> lastQuestions;
  std::vector<Number> strayGuesses;
  bool hadTimeout = false;
  for (const Result& result : scorecard.results) {
    if (result.forgiven.lastQuestion) {
      lastQuestions.push_back(*result.forgiven.lastQuestion);
    }
    if (result.forgiven.strayGuess) {
      strayGuesses.push_back(*result.forgiven.strayGuess);
    }
    hadTimeout = hadTimeout || result.forgiven.timeout;
  }

  std::vector<Warning> warnings;
  if (!lastQuestions.empty()) {
    warnings.push_back(endedWithInput(lastQuestions));
  }
  if (!strayGuesses.empty()) {
    warnings.push_back(
        {concat("In ", counted(std::ssize(strayGuesses), "game", "games"),
                " a guess outside the range was forgiven, such as ", strayGuesses.front(), ".\n"),
         "a guess outside the range was forgiven"});
  }
  if (hadTimeout) {
    warnings.push_back({"A timeout was forgiven: that game passed when it was played again.\n",
                        "a timeout was forgiven"});
  }
  return warnings;
}

}  // namespace guess::grade
