#include "coach/halving.hpp"

#include <algorithm>
#include <string>
#include <string_view>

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

bool isNearMiddle(Range possible, Number guess) {
  return 3 * mostThatCanBeLeft(possible, guess) < 2 * possible.size();
}

bool isPoorGuess(Range possible, Number guess) {
  return 4 * mostThatCanBeLeft(possible, guess) > 3 * possible.size();
}

LastWord lastWordOn(const Stretch& stretch, Outcome outcome, const Review& review) {
  if (!stretch.keptNearMiddle || stretch.guesses == 0) {
    // Against the devious host, a guess far from the middle may cost nothing.
    return review.firstMistake() ? LastWord::Advice : LastWord::Meaning;
  }
  // Near the middle is not always near enough.
  const Count leastToWin = stretch.guesses + (outcome == Outcome::Won ? 0 : 1);
  if (leastToWin > guessesNeeded(stretch.numbers) || stretch.hadSlip) {
    return LastWord::ExactMiddle;
  }
  if (outcome == Outcome::OutOfTries) {
    return LastWord::TooFewTries;
  }
  if (outcome == Outcome::Won && stretch.guesses >= leastGuessesForPraise) {
    return LastWord::Praise;
  }
  return LastWord::Meaning;
}

std::string wordsFor(LastWord word, const Stretch& stretch) {
  std::string meaning =
      "To guess the middle of what is left, each turn, is called binary search.\n";
  std::string youHalved =
      stretch.followsTip
          ? "From the tip on, you guessed near the middle each turn: that is binary search.\n"
          : "You always guessed near the middle of what was left: that is binary search.\n";
  const std::string enough = counted(guessesNeeded(stretch.numbers), "guess", "guesses");
  switch (word) {
    case LastWord::Advice:
      return "Next time, always guess the middle of what is left: that is binary search.\n";
    case LastWord::ExactMiddle:
      return concat(stretch.followsTip ? "From the tip on, the" : "The",
                    " exact middle would have taken at most ", enough, ".\n", meaning);
    case LastWord::TooFewTries:
      return youHalved +
             wrapped(concat("It can need ", enough, " for ", stretch.numbers, " numbers, so ",
                            counted(stretch.guesses, "try was", "tries were"),
                            stretch.followsTip ? " too few from there.\n" : " too few.\n"));
    case LastWord::Praise:
      return youHalved;
    case LastWord::Meaning:
      break;
  }
  return meaning;
}

std::string sumForMiddle(Range possible) {
  if (possible.size() == 1) {
    return concat("The only number left is ", possible.low, ".\n");
  }
  const bool isWhole = (possible.low + possible.high) % 2 == 0;
  return wrapped(concat("The middle of what is left is (", possible.low, " + ", possible.high,
                        ") / 2 = ", possible.midpoint(), isWhole ? "" : ", rounded down", ".\n"));
}

std::string halvingLesson(Range before, Number guess, Range after, Stakes stakes) {
  const Count ruledOut = before.size() - after.size();
  const Count sureOfGuess = before.size() - mostThatCanBeLeft(before, guess);
  std::string text = concat("\nTip: your ", guess, " ruled out ", ruledOut, " of ",
                            counted(before.size(), "number", "numbers"));
  if (ruledOut > sureOfGuess) {
    text += concat(", by luck: with the other hint, it would have been ",
                   counted(sureOfGuess, "number", "numbers"));
  }
  const std::string_view practice =
      stakes == Stakes::RoundIsLost
          ? "This round is lost, so take what follows as practice for the next round.\n"
          : "";
  return concat(wrapped(text + ".\n"),
                "A guess in the middle always rules out at least half of the numbers left.\n",
                practice, sumForMiddle(after),
                "Guess that, and do the same each turn: this is called binary search.\n\n");
}

}  // namespace guess
