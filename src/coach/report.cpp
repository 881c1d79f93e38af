#include "coach/report.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coach/table.hpp"
#include "console/strings.hpp"
#include "guess/binary_search.hpp"
#include "guess/exact_search.hpp"
#include "guess/hint.hpp"
#include "guess/range.hpp"

namespace guess {
namespace {

constexpr Count mostHistogramRows = 10;
constexpr Count longestHistogramBar = 30;

Cell cell(const auto& value) { return {concat(value)}; }

// Each range may be broken after its "to".
Cell cell(const std::vector<Range>& ranges) {
  Cell pieces;
  for (const Range& range : ranges) {
    if (!pieces.empty()) {
      pieces.back() += ",";
    }
    pieces.push_back(concat(range.low, " to"));
    pieces.push_back(concat(range.high));
  }
  return pieces;
}

Cell cell(Range range) { return cell(std::vector{range}); }

Row row(const auto&... values) { return {cell(values)...}; }

// In both tables, the headings are padded so that everyday ranges always get the same columns.
std::string judgedChoices(const Review& review) {
  std::vector<Row> rows{row("guess", "possible ", "best    ", "cost")};
  for (std::size_t i = 0; i < review.choices().size(); ++i) {
    const Choice& choice = review.choices()[i];
    rows.push_back(row(choice.guess, choice.possible, review.best()[i], twoDecimals(choice.cost)));
  }
  return tabulate(rows);
}

std::string unjudgedChoices(const Review& review) {
  std::vector<Row> rows{row("guess", "possible ", "count")};
  for (const Choice& choice : review.choices()) {
    rows.push_back(row(choice.guess, choice.possible, choice.candidates));
  }
  return tabulate(rows);
}

std::string choiceTable(const Review& review) {
  const bool judged = review.yardstick() != Yardstick::None;
  std::string text = judged ? judgedChoices(review) : unjudgedChoices(review);
  const Count unlisted = review.guesses() - std::ssize(review.choices());
  if (unlisted > 0) {
    text += concat("  ... and ", unlisted, " more\n");
  }
  return text;
}

// Taken from the rounded figures, so that the line adds up as it is printed.
std::string luckOf(const Review& review) {
  const double hundredths =
      std::round(review.startingPar() * 100) + std::round(review.cost() * 100);
  const double saved = hundredths / 100 - static_cast<double>(review.guesses());
  if (saved < 0) {
    return "bad luck cost " + twoDecimals(-saved);
  }
  return "luck saved " + twoDecimals(saved);
}

std::string totalsLine(const Review& review, Outcome outcome, Luck luck) {
  std::string line = counted(review.guesses(), "guess", "guesses");
  if (outcome != Outcome::Won) {
    line += ", not found";
  }
  if (review.yardstick() == Yardstick::None) {
    return line + "\n";
  }
  line += concat(": par ", twoDecimals(review.startingPar()), ", choices cost ",
                 twoDecimals(review.cost()));
  if (showsLuck(outcome, luck)) {
    line += ", " + luckOf(review);
  }
  return line + "\n";
}

std::string guaranteedWin(const Review& review, Outcome outcome) {
  if (const auto mistake = review.firstMistake()) {
    return concat("First slip: guess ", mistake->ordinal, " (", mistake->guess,
                  ") gave up the shortest guaranteed win.\n");
  }
  if (outcome == Outcome::Won) {
    const auto needed = static_cast<int>(review.startingPar());
    return concat("Every guess kept the guaranteed win in ", needed, ".\n");
  }
  return "";
}

// Each try finds one number, and splits the others between the tries that remain.
std::string reasonInNumbers(Defeat defeat) {
  if (defeat.triesLeft == 0) {
    return "";
  }
  const Count covered = (Count{1} << defeat.triesLeft) - 1;
  return wrapped(concat(counted(defeat.triesLeft, "try", "tries"), " can cover ",
                        counted(covered, "number", "numbers"), ", but your guess of ", defeat.guess,
                        " left ", counted(defeat.numbersLeft, "number", "numbers"), ".\n"));
}

// A first slip that also lost the round is named once.
std::string slipAndDefeat(const Review& review, Outcome outcome, Defeat defeat) {
  if (defeat.ordinal == 0) {
    return guaranteedWin(review, outcome) +
           "The round was lost from the start: the tries are fewer than par.\n";
  }
  const std::string lost = concat("The round was lost at guess ", defeat.ordinal);
  const std::string why =
      concat(": after ", defeat.guess, ", no win was left.\n", reasonInNumbers(defeat));
  if (defeat.ordinal == review.firstMistake().value().ordinal) {
    return concat(lost, ", the first slip", why);
  }
  return concat(guaranteedWin(review, outcome), lost, why);
}

// Rounded up, so that a single round shows.
std::string histogramBar(Count rounds, Count roundsInLongestBar) {
  const Count length = (rounds * longestHistogramBar + roundsInLongestBar - 1) / roundsInLongestBar;
  std::string bar(static_cast<std::size_t>(length), '#');
  return bar;
}

std::string histogram(const std::vector<Bucket>& buckets, Terminal terminal) {
  Count roundsInLongestBar = longestHistogramBar;  // a mark for each round, if they all fit
  for (const Bucket& bucket : buckets) {
    roundsInLongestBar = std::max(roundsInLongestBar, bucket.rounds);
  }
  std::vector<Row> rows{row("guesses", "rounds", "")};
  for (const auto& [guesses, rounds] : buckets) {
    std::string bar;
    if (!terminal.wordsOnly) {
      bar = histogramBar(rounds, roundsInLongestBar);
    }
    if (guesses.size() == 1) {
      rows.push_back(row(guesses.low, rounds, bar));
    } else {
      rows.push_back(row(guesses, rounds, bar));
    }
  }
  return tabulate(rows);
}

// The two variables of binary search, at the moment when they have crossed.
std::string crossedEnds(const Round& round) {
  BinarySearchGuesser search(round.range());
  for (const Turn& turn : round.evidence()) {
    search.learn(turn.guess, turn.hint);
  }
  return wrapped(concat("No number is left: yours must be at least ", search.lowEnd(),
                        ", and also at most ", search.highEnd(), ".\n"));
}

}  // namespace

std::string reportRound(const Review& review, Outcome outcome, Luck luck,
                        std::optional<Defeat> defeat) {
  std::string text = concat("\n", choiceTable(review), totalsLine(review, outcome, luck));
  if (defeat) {
    text += slipAndDefeat(review, outcome, *defeat);
  } else if (review.yardstick() == Yardstick::WorstCase) {
    text += guaranteedWin(review, outcome);
  }
  return text;
}

std::string reportKey(Yardstick yardstick) {
  return concat("Par: how many guesses perfect play takes, ",
                yardstick == Yardstick::Average ? "on average.\n" : "at the most.\n",
                "Cost: how many guesses your choice added to that. The best choices add none.\n");
}

std::string whyNoPar(int lies) {
  return concat("No par: with ", counted(lies, "lie", "lies"),
                ", perfect play is worked out only up to ", reach(lies), " numbers.\n");
}

std::string nextHarderGame(Luck luck, int lies, Count numbers) {
  struct Rung {
    std::string_view step;
    std::string_view options;  // with the tries that perfect play needs
  };
  // The first three have no lie, one and two.
  constexpr auto ladder = std::to_array<Rung>({
      {"take on a host that dodges", "--tries 7"},
      {"let that host lie once", "--lies 1 --tries 10"},
      {"try two lies, with no rule", "--lies 2 --tries 13"},
      {"try more numbers in as few tries", "--lies 2 --max 149 --tries 13"},
  });
  constexpr int liesAtTop = 2;
  constexpr Count numbersAtTop = 150;
  const std::string praise = "\nYour choices cost nothing.";
  const bool isAtTop = luck == Luck::IsGone && lies == liesAtTop && numbers >= numbersAtTop;
  if (lies > liesAtTop || isAtTop) {
    return praise + "\n";
  }
  // Whoever has not met the devious host keeps their lies, and meets it first.
  const Rung& next = ladder.at(static_cast<std::size_t>(luck == Luck::Counts ? lies : lies + 1));
  return concat(praise, " For a harder game, ",
                luck == Luck::Counts ? ladder.front().step : next.step,
                ":\n  guess --coach --devious ", next.options, "\n");
}

std::string alreadyRuledOut(const Round& round, Number guess) {
  std::vector<std::string> hints;
  for (const Turn& turn : round.falseHints(guess)) {
    const std::string hint =
        concat(turn.hint == Hint::Higher ? "\"higher\"" : "\"lower\"", " after ", turn.guess);
    if (turn.guess == guess) {  // that one is enough, even with lies
      hints = {hint};
      break;
    }
    hints.push_back(hint);
  }
  return wrapped(concat(guess, " was already ruled out, by the ",
                        hints.size() == 1 ? "hint " : "hints ", joined(hints, " and "), ".\n"));
}

std::string reportSearch(const Round& round) {
  const std::string guesses = counted(round.guesses(), "guess", "guesses");
  if (round.candidates().empty()) {
    return round.liesAllowed() == 0 ? crossedEnds(round) : guesses + ", and no number is left.\n";
  }
  if (const auto needed = shortestWinOn(round.range(), round.liesAllowed())) {
    return concat(guesses, ": perfect play needs at most ", *needed, ".\n");
  }
  return concat(guesses, ".\n", whyNoPar(round.liesAllowed()));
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
