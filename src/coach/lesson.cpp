#include "coach/lesson.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "coach/number_line.hpp"
#include "console/strings.hpp"
#include "guess/hint.hpp"
#include "guess/range.hpp"
#include "rules/ranges.hpp"
#include "rules/triple_count.hpp"

namespace guess {
namespace {

std::string countLine(const Run& run) {
  std::string line = concat("  ", describe(run), ": ", run.numbers.size());
  if (timesCounted(run) > 1) {
    line += concat(" x ", timesCounted(run), " = ", run.numbers.size() * timesCounted(run));
  }
  return line + "\n";
}

// The way from half the count to the number that it stands for.
std::string stepsTo(const Halfway& halfway, const Candidates& position) {
  std::string text;
  if (halfway.run > 0) {
    text = concat("It takes ", halfway.stepsBeforeRun, " to reach ",
                  position.runs[halfway.run - 1].numbers.high, ". That leaves ",
                  halfway.half - halfway.stepsBeforeRun, ".\n");
  }
  const Run& run = position.runs[halfway.run];
  const Range covered{run.numbers.low, halfway.guess};
  return concat(text, "At ", timesCounted(run) == 3 ? "three" : "one", " to a number, that covers ",
                counted(covered.size(), "number", "numbers"), ", starting with ", covered.low,
                ".\n");
}

// The most guesses that the rule can take from here.
Count worstCaseOfRule(const Candidates& position) {
  if (position.empty()) {
    return 0;
  }
  const Number guess = halfwayThrough(position).guess;
  return 1 + std::max(worstCaseOfRule(position.after(guess, Hint::Higher)),
                      worstCaseOfRule(position.after(guess, Hint::Lower)));
}

}  // namespace

std::string workedCount(const Candidates& before, const Candidates& after, ExactSearch& search) {
  const Halfway halfway = halfwayThrough(before);
  if (!anyContains(search.bestGuesses(before), halfway.guess)) {
    return "";
  }
  std::string text =
      "\nThat was a slip: a guess that can cost a turn. Here is the count before it:\n";
  for (const Run& run : before.runs) {
    text += countLine(run);
  }
  text += concat("That makes ", tripleCount(before), ". Half the count, rounded up, is ",
                 halfway.half, ".\n");
  const bool givesAwayNextGuess = halfwayThrough(after).guess == halfway.guess;
  if (givesAwayNextGuess) {
    return concat(text, "Counting up from ", before.span().low,
                  ", the rule's guess is where you reach that half.\n");
  }
  return concat(text, stepsTo(halfway, before), "So the rule gave ", halfway.guess,
                ", one of the best guesses then.\n");
}

std::string noteOnRulesSlip(const Candidates& before, const Choice& slip,
                            std::optional<Count> tries) {
  if (slip.guess != halfwayThrough(before).guess) {
    return "";
  }
  const Count inAll = slip.ordinal - 1 + worstCaseOfRule(before);
  if (tries && inAll > *tries) {
    return wrapped(concat("The rule gave ", slip.guess, ", but from there it can take ", inAll,
                          " guesses in all.\n"));
  }
  return wrapped(concat("The rule gave ", slip.guess, " and still wins in ", inAll,
                        ", though another guess was quicker.\n"));
}

}  // namespace guess
