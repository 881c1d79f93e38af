#include "coach/lesson.hpp"

#include <string>

#include "coach/number_line.hpp"
#include "console/strings.hpp"
#include "rules/triple_count.hpp"

namespace guess {
namespace {

// Where all numbers count the same, the rule is plain halving, and shows little.
bool showsTheRule(const Candidates& position) {
  const Count count = tripleCount(position);
  return count > position.count() && count < 3 * position.count();
}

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

}  // namespace

void Lesson::seeSlip(const Candidates& before, Count ordinal, Number guess) {
  if (before.liesAllowed != 1 || state_ == State::Given) {
    return;
  }
  state_ = State::Needed;
  if (example_ && (showsTheRule(example_->position) || !showsTheRule(before))) {
    return;  // this one would be no better
  }
  const Number guessByRule = halfwayThrough(before).guess;
  for (const Range best : search_.bestGuesses(before)) {
    if (best.contains(guessByRule)) {
      example_ = {before, ordinal, guess};
    }
  }
}

std::string Lesson::give() {
  if (state_ != State::Needed) {
    return "";
  }
  state_ = State::Given;
  return concat(
      "\nA rule for one lie: count each number that needs no lie three times, and each\n"
      "that needs one once. Guess at half the count, rounded up. Followed from the\n"
      "start on 0 to 99, this always wins in 10. Elsewhere it is a rule of thumb.\n",
      example_ ? workedThrough(*example_) : "");
}

std::string Lesson::workedThrough(const Example& example) {
  std::string text = concat("Here is the count at guess ", example.ordinal,
                            ", just before you guessed ", example.slip, ":\n");
  for (const Run& run : example.position.runs) {
    text += countLine(run);
  }
  const Halfway halfway = halfwayThrough(example.position);
  return concat(text, "That makes ", tripleCount(example.position),
                ". Half the count, rounded up, is ", halfway.half, ".\n",
                stepsTo(halfway, example.position), "So you come to ", halfway.guess,
                ", one of the best guesses.\n");
}

}  // namespace guess
