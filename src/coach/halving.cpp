#include "coach/halving.hpp"

#include <algorithm>
#include <string>

#include "console/strings.hpp"

namespace guess {
namespace {

Count mostThatCanBeLeft(Range possible, Number guess) {
  if (!possible.contains(guess)) {
    return possible.size();
  }
  return std::max(guess - possible.low, possible.high - guess);
}

}  // namespace

bool isPoorGuess(Range possible, Number guess) {
  return 4 * mostThatCanBeLeft(possible, guess) > 3 * possible.size();
}

std::string halvingLesson(Range before, Number guess, Range after) {
  const Count ruledOut = before.size() - after.size();
  const Count sureOfGuess = before.size() - mostThatCanBeLeft(before, guess);
  const Count sureOfMiddle = before.size() - mostThatCanBeLeft(before, before.midpoint());

  std::string text = concat("\nTip: your ", guess, " ruled out ", ruledOut, " of ",
                            counted(before.size(), "number", "numbers"));
  if (ruledOut > sureOfGuess) {
    text += concat(", by luck: it could have been just ", sureOfGuess);
  }
  text +=
      concat(".\nThe middle, ", before.midpoint(), ", was sure to rule out ", sureOfMiddle, ".\n");
  text += concat("So guess the middle of what is left, now ", after.midpoint(),
                 ", and do the same each turn.\n");
  return wrapped(text + "Halving the numbers like that is called binary search.\n\n");
}

}  // namespace guess
