#include "coach/report.hpp"

#include <algorithm>
#include <cmath>

#include "coach/table.hpp"

namespace guess {
namespace {

constexpr Count mostHistogramRows = 10;
constexpr Count longestHistogramBar = 30;

Cell cell(const auto& value) { return {concat(value)}; }
Cell cell(const std::vector<Range>& ranges) {
  Cell pieces;
  for (const Range& range : ranges) {
    pieces.push_back(concat(range.low, " to"));
    pieces.push_back(concat(range.high, &range == &ranges.back() ? "" : ","));
  }
  return pieces;
}
Cell cell(Range range) { return cell(std::vector{range}); }
Row row(const auto&... values) { return {cell(values)...}; }

std::string choiceTable(const Review& review) {
  const bool judged = review.yardstick() != Yardstick::None;
  // The headings are padded so that everyday ranges always get the same columns.
  std::vector<Row> rows{judged ? row("guess", "possible ", "best    ", "cost")
                               : row("guess", "possible ", "count")};
  for (const auto& [ordinal, guess, possible, candidates, cost] : review.choices()) {
    const auto& best = review.best()[static_cast<std::size_t>(ordinal - 1)];
    rows.push_back(judged ? row(guess, possible, best, twoDecimals(cost))
                          : row(guess, possible, candidates));
  }
  const Count unlisted = review.guesses() - std::ssize(review.choices());
  return concat("\n", tabulate(rows),
                unlisted > 0 ? concat("  ... and ", unlisted, " more\n") : "");
}

// Taken from the rounded figures, so that the line adds up as it is printed.
std::string luck(const Review& review) {
  if (review.yardstick() != Yardstick::Average) {
    return "";
  }
  const double hundredths =
      std::round(review.startingPar() * 100) + std::round(review.cost() * 100);
  const double saved = hundredths / 100 - static_cast<double>(review.guesses());
  return concat(saved < 0 ? ", bad luck cost " : ", luck saved ", twoDecimals(std::abs(saved)));
}

std::string guaranteedWin(const Review& review, bool won) {
  if (review.yardstick() != Yardstick::WorstCase) {
    return "";
  }
  if (const auto mistake = review.firstMistake()) {
    return concat("First slip: guessing ", mistake->guess,
                  " gave up the shortest guaranteed win.\n");
  }
  const auto needed = static_cast<int>(review.startingPar());
  return won ? concat("Every guess kept the guaranteed win in ", needed, ".\n") : "";
}

std::string histogram(const std::vector<Bucket>& buckets, Terminal terminal) {
  Count scale = longestHistogramBar;
  for (const Bucket& bucket : buckets) {
    scale = std::max(scale, bucket.rounds);
  }
  std::vector<Row> rows{row("guesses", "rounds", "")};
  for (const auto& [guesses, rounds] : buckets) {
    // Rounded up, so that a single round shows.
    const Count length =
        terminal.wordsOnly ? 0 : (rounds * longestHistogramBar + scale - 1) / scale;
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
    text += concat(": par ", twoDecimals(review.startingPar()), ", choices cost ",
                   twoDecimals(review.cost()), won ? luck(review) : "");
  }
  return concat(text, "\n", guaranteedWin(review, won));
}

std::string_view reportKey(Yardstick yardstick) {
  if (yardstick == Yardstick::Average) {
    return "Key, all in guesses: par is what perfect play averages, cost is what a choice\n"
           "adds to that, and luck is the rest. The best guesses all tie with the middle:\n"
           "among them, one side gets easier by exactly as much as the other gets harder.\n";
  }
  return "Key, all in guesses: par is the shortest win that can be guaranteed, and cost is\n"
         "what a choice adds to it. The best guesses cost nothing: whichever hint follows,\n"
         "what is left can still be won in time.\n";
}

std::string whyNoPar(int lies) {
  return concat("No par: with ", counted(lies, "lie", "lies"),
                ", perfect play is worked out only up to ", reach(lies), " numbers.\n");
}

std::string reportSearch(const Round& round) {
  const auto needed = shortestWinOn(round.range(), round.liesAllowed());
  return counted(round.guesses(), "guess", "guesses") +
         (needed ? concat(": perfect play needs at most ", *needed, ".\n")
                 : concat(".\n", whyNoPar(round.liesAllowed())));
}

std::string reportTally(const Tally& tally, double par, Terminal terminal) {
  std::string text = concat("\nYou won ", tally.wins(), " of ", tally.rounds(), " rounds.\n");
  if (tally.wins() == 0) {
    return text;
  }
  text += concat("Mean of the wins: ", twoDecimals(tally.meanGuesses()), " guesses");
  if (par > 0) {
    text +=
        concat(" against par ", twoDecimals(par), ", choices cost ", twoDecimals(tally.meanCost()));
  }
  return concat(text, "\n", histogram(tally.histogram(mostHistogramRows), terminal));
}

}  // namespace guess
