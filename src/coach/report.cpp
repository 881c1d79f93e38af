#include "coach/report.hpp"

#include <algorithm>
#include <cmath>

#include "coach/table.hpp"
#include "console/strings.hpp"

namespace guess {
namespace {

constexpr Count mostHistogramRows = 10;
constexpr Count longestHistogramBar = 30;

Cell cell(const auto& value) { return {concat(value)}; }
Cell cell(Range range) { return {concat(range.low, " to"), concat(range.high)}; }
Row row(const auto&... values) { return {cell(values)...}; }

std::string choiceTable(const Review& review) {
  const Yardstick yardstick = review.yardstick();
  const bool judged = yardstick != Yardstick::None;
  // The headings are padded so that everyday ranges always get the same columns.
  std::vector<Row> rows{judged ? row("guess", "possible ", "best    ", "cost")
                               : row("guess", "possible ", "count")};
  for (const auto& [ordinal, guess, possible, candidates, cost] : review.choices()) {
    rows.push_back(judged
                       ? row(guess, possible, bestGuesses(possible, yardstick), twoDecimals(cost))
                       : row(guess, possible, candidates));
  }
  const Count unlisted = review.guesses() - std::ssize(review.choices());
  return concat("\n", tabulate(rows),
                unlisted > 0 ? concat("  ... and ", unlisted, " more\n") : "");
}

double parOf(const Review& review) {
  return par(review.choices().front().candidates, review.yardstick());
}

// Taken from the rounded figures, so that the line adds up as it is printed.
std::string luck(const Review& review) {
  if (review.yardstick() != Yardstick::Average) {
    return "";
  }
  const double hundredths = std::round(parOf(review) * 100) + std::round(review.cost() * 100);
  const double saved = hundredths / 100 - static_cast<double>(review.guesses());
  return concat(saved < 0 ? ", bad luck cost " : ", luck saved ", twoDecimals(std::abs(saved)));
}

std::string guaranteedWin(const Review& review) {
  if (review.yardstick() != Yardstick::WorstCase) {
    return "";
  }
  const int needed = guessesNeeded(review.choices().front().candidates);
  if (const auto mistake = review.firstMistake()) {
    return concat("Guess ", mistake->ordinal, " (", mistake->guess, ") lost the guaranteed win in ",
                  needed, ".\n");
  }
  return concat("Every guess kept the guaranteed win in ", needed, ".\n");
}

std::string histogram(const std::vector<Bucket>& buckets) {
  Count scale = longestHistogramBar;
  for (const Bucket& bucket : buckets) {
    scale = std::max(scale, bucket.rounds);
  }
  std::vector<Row> rows{row("guesses", "rounds", "")};
  for (const auto& [guesses, rounds] : buckets) {
    // Rounded up, so that a single round shows.
    const Count length = (rounds * longestHistogramBar + scale - 1) / scale;
    const std::string bar(static_cast<std::size_t>(length), '#');
    rows.push_back(guesses.size() == 1 ? row(guesses.low, rounds, bar) : row(guesses, rounds, bar));
  }
  return tabulate(rows);
}

}  // namespace

std::string reportRound(const Review& review, Outcome outcome) {
  const bool won = outcome == Outcome::Won;
  std::string text = concat(choiceTable(review), counted(review.guesses(), "guess", "guesses"),
                            won ? "" : ", not found");
  if (review.yardstick() != Yardstick::None) {
    text += concat(": par ", twoDecimals(parOf(review)), ", choices cost ",
                   twoDecimals(review.cost()), won ? luck(review) : "");
  }
  return concat(text, "\n", guaranteedWin(review));
}

std::string reportTally(const Tally& tally, Range range, Yardstick yardstick) {
  std::string text = concat("\nYou won ", tally.wins(), " of ", tally.rounds(), " rounds.\n");
  if (tally.wins() == 0) {
    return text;
  }
  text += concat("Mean of the wins: ", twoDecimals(tally.meanGuesses()), " guesses");
  if (yardstick != Yardstick::None) {
    text += concat(" against par ", twoDecimals(par(range.size(), yardstick)), ", choices cost ",
                   twoDecimals(tally.meanCost()));
  }
  return concat(text, "\n", histogram(tally.histogram(mostHistogramRows)));
}

}  // namespace guess
