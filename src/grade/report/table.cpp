#include "grade/report/table.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <set>
#include <string>
#include <vector>

#include "console/strings.hpp"
#include "grade/report/retrace.hpp"
#include "grade/report/words.hpp"
#include "grade/text/readable.hpp"
#include "guess/candidates.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"

namespace guess::grade {
namespace {

struct Row {
  std::string ordinal;
  std::string fit;
  std::string guess;
  std::string reply;
  std::string mark;
  Count repeats = 0;  // later steps that are just the same
};

std::string numbersIn(const Candidates& candidates) {
  if (candidates.empty()) {
    return "none";
  }
  const Range span = candidates.span();
  if (span.size() == 1) {
    return concat("only ", span.low);
  }
  return candidates.count() == span.size() ? concat(span)
                                           : concat(candidates.count(), " of ", span);
}

std::string replyIn(const Step& step, const Result& result, const Settings& settings) {
  const Hint hint = step.turn.hint;
  std::string meaning = hint == Hint::Lower ? "too high" : "too low";
  if (hint == Hint::Correct) {
    meaning = "right";
  }
  if (step.reply == Reply::Nothing) {
    return "none";
  }
  std::string reply = replyFor(hint, settings);
  if (settings.programTalks()) {
    reply += concat(" (", meaning, ")");
  }
  if (!result.game.hasCheating() && hint != GuessGame(result.secret).evaluate(step.turn.guess)) {
    reply += ", a lie";
  }
  if (step.reply == Reply::Hint) {
    return reply;
  }
  const std::string typo = concat("\"", shortened(settings.talk.typo.value(), 10), "\"");
  return step.reply == Reply::Typo ? typo + " (a typo)" : concat(typo, ", then ", reply);
}

std::string markOn(const RetracedStep& retraced, const Settings& settings) {
  if (!settings.range.contains(retraced.step.turn.guess)) {
    return "outside the range";
  }
  return retraced.ruledOutBy ? concat("ruled out by reply ", *retraced.ruledOutBy) : "";
}

// Every guess fits, so some number is left at each step.
void markFurthestFromMiddle(const std::vector<RetracedStep>& steps, std::vector<Row>& rows) {
  std::size_t furthest = 0;
  Count greatest = 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Range fit = steps[i].before.span();
    const Number guess = steps[i].step.turn.guess;
    const Count imbalance = std::abs((guess - fit.low) - (fit.high - guess));
    if (imbalance > greatest) {
      furthest = i;
      greatest = imbalance;
    }
  }
  if (greatest > 1) {  // an even count has two middles
    rows[furthest].mark = concat("the middle is ", steps[furthest].before.span().midpoint());
  }
}

// Up to the first guess that was one too many, and then for as long as that repeats.
std::vector<Row> rowsOf(const Result& result, const Settings& settings) {
  const std::vector<RetracedStep> steps = retrace(result, settings).steps;
  const bool isSlow = result.verdict == Verdict::OutOfTries;
  std::vector<Row> rows;
  for (const RetracedStep& retraced : steps) {
    const Turn& turn = retraced.step.turn;
    const Row row{concat(turn.ordinal), numbersIn(retraced.before), concat(turn.guess),
                  replyIn(retraced.step, result, settings), markOn(retraced, settings)};
    const bool isSame = !rows.empty() && !row.mark.empty() && row.mark == rows.back().mark &&
                        row.guess == rows.back().guess && row.fit == rows.back().fit;
    if (isSame) {
      ++rows.back().repeats;
    } else if (isSlow && turn.ordinal - 1 > settings.tries()) {
      break;
    } else {
      rows.push_back(row);
    }
  }
  const auto isMarked = [](const Row& row) { return !row.mark.empty(); };
  if (isSlow && settings.lies == 0 && std::none_of(rows.begin(), rows.end(), isMarked)) {
    markFurthestFromMiddle(steps, rows);
  }
  return rows;
}

// The first marked row, the one before it, the first row, and then from the last one back.
std::set<std::size_t> rowsToShow(const std::vector<Row>& rows, std::size_t most) {
  std::size_t marked = 0;
  while (marked + 1 < rows.size() && rows[marked].mark.empty()) {
    ++marked;
  }
  std::vector<std::size_t> wanted{marked, std::max<std::size_t>(marked, 1) - 1, 0};
  for (std::size_t i = rows.size(); i > 0; --i) {
    wanted.push_back(i - 1);
  }
  std::set<std::size_t> shown;
  for (std::size_t i = 0; i < wanted.size() && shown.size() < most; ++i) {
    shown.insert(wanted[i]);
  }
  return shown;
}

}  // namespace

std::string tableOf(const Result& result, const Settings& settings, std::size_t mostRows) {
  const std::vector<Row> rows = rowsOf(result, settings);
  if (rows.empty()) {
    return "";
  }
  const Row headings{"", "numbers that fit", "its guess", "reply", ""};
  const auto widthOf = [&](std::string Row::*column) {
    std::size_t width = columnsOf(headings.*column);
    for (const Row& row : rows) {
      width = std::max(width, columnsOf(row.*column));
    }
    return width;
  };
  const std::size_t ordinals = widthOf(&Row::ordinal) + 2;
  const std::size_t fits = widthOf(&Row::fit);
  const std::size_t guesses = widthOf(&Row::guess);
  const std::size_t replies = widthOf(&Row::reply);
  const auto lineOf = [&](const Row& row) {
    return concat(alignRight(row.ordinal, ordinals), "  ", alignLeft(row.fit, fits), "  ",
                  alignRight(row.guess, guesses), "  ",
                  row.mark.empty() ? row.reply : paddedTo(replies, row.reply) + "  <- " + row.mark,
                  "\n");
  };

  std::string text = lineOf(headings);
  const std::set<std::size_t> shown = rowsToShow(rows, mostRows);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (shown.contains(i)) {
      text += lineOf(rows[i]);
      if (rows[i].repeats > 0) {
        text += concat(alignLeft("", ordinals), "  and the same guess ",
                       counted(rows[i].repeats, "more time", "more times"), "\n");
      }
    } else if (i == 0 || shown.contains(i - 1)) {
      text += "  ...\n";
    }
  }
  return text;
}

}  // namespace guess::grade
