#include "coach/lesson.hpp"

#include <string>
#include <vector>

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

}  // namespace

void Lesson::seeSlip(const Candidates& before, Number guess) {
  if (before.liesAllowed != 1 || state_ == State::Given) {
    return;
  }
  state_ = State::Needed;
  if (example_ && (showsTheRule(example_->position) || !showsTheRule(before))) {
    return;  // this one would be no better
  }
  const std::vector<Range> bestRanges = search_.bestGuesses(before);
  const Range middles = middleOf(tripleCount(before));
  for (const Count middle : {middles.low, middles.high}) {
    for (const Range best : bestRanges) {
      if (best.contains(numberAt(middle, before))) {
        example_ = {before, guess, middle};
        return;
      }
    }
  }
}

std::string Lesson::give() {
  if (state_ != State::Needed) {
    return "";
  }
  state_ = State::Given;
  return concat(
      "\nA rule for one lie: count each number that needs no lie three times, and guess\n"
      "the middle of that count. Followed from the start on 0 to 99, it always wins\n"
      "in 10. Elsewhere it is a rule of thumb.\n",
      example_ ? workedThrough(*example_) : "");
}

std::string Lesson::workedThrough(const Example& example) {
  std::string text = concat("Here is the count from just before you guessed ", example.slip, ":\n");
  for (const Run& run : example.position.runs) {
    text += countLine(run);
  }
  return concat(text, "That makes ", tripleCount(example.position), ", and the middle is ",
                example.middle, ". Count that far from the lowest number,\n", "and you come to ",
                numberAt(example.middle, example.position), ", one of the best guesses.\n");
}

}  // namespace guess
