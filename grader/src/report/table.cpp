// One game as a table: the numbers that fit, the guess, the reply, and what was wrong with it.
#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "console/strings.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"
#include "report/parts.hpp"
#include "report/words.hpp"
#include "text/readable.hpp"

namespace guess::grade {
namespace {

struct Row {
  Step step;
  std::string mark;
  Count repeats = 0;  // later steps that have the same guess
};

std::string numbersIn(Fitting fitting) {
  if (fitting.count <= 1) {
    return fitting.count == 0 ? "none" : concat("only ", fitting.span.low);
  }
  const bool hasHoles = fitting.count < fitting.span.size();
  return hasHoles ? concat(fitting.count, " of ", fitting.span) : concat(fitting.span);
}

// What was typed at the question that follows a guess, such as "High or low?".
std::string secondReplyTo(Hint hint, const Result& result, const Settings& settings) {
  for (const Answer& answer : settings.talk.answers) {
    if (answer.isAboutLastGuess() && result.questionsMet.contains(answer.question)) {
      return ", then " + shortened(answer.after(hint), 10);
    }
  }
  return "";
}

std::string replyIn(const Step& step, const Result& result, const Settings& settings) {
  if (step.reply == Reply::Nothing) {
    return "none";
  }
  constexpr std::array meanings{"too low", "too high", "right"};  // in the order of Hint
  const Hint hint = step.move.hint;
  std::string reply = replyFor(hint, settings);
  if (step.hadSecondQuestion) {
    reply += secondReplyTo(hint, result, settings);
  }
  if (settings.programTalks()) {
    reply += concat(" (", meanings.at(static_cast<std::size_t>(hint)), ")");
  }
  if (result.game.kind != Game::Kind::Gap &&
      hint != GuessGame(result.secret).evaluate(step.move.guess)) {
    reply += ", a lie";
  }
  if (step.reply == Reply::Hint) {
    return reply;
  }
  const std::string typo = concat("\"", shortened(settings.talk.typo.value(), 10), "\"");
  return step.reply == Reply::Typo ? typo + " (a typo)" : concat(typo, ", then ", reply);
}

// With lies, a guess that is ruled out may still be a good one.
std::string markOn(Number guess, const std::vector<Row>& earlier, const Settings& settings) {
  if (!settings.range.contains(guess)) {
    return "outside the range";
  }
  for (const Row& row : earlier) {
    const Move& move = row.step.move;
    if (settings.lies == 0 && row.step.hintWasGiven() &&
        GuessGame(guess).evaluate(move.guess) != move.hint) {
      return concat("ruled out by reply ", move.ordinal);
    }
  }
  return "";
}

Count imbalanceIn(const Row& row) { return imbalanceOf(row.step.move.guess, row.step.before.span); }

bool isMarked(const Row& row) { return !row.mark.empty(); }

// Up to the first guess that was one too many, and then for as long as that repeats.
std::vector<Row> rowsOf(const Result& result, const Settings& settings) {
  const bool isSlow = result.search == Verdict::NeverFound || result.speed == Verdict::TooSlow;
  std::vector<Row> rows;
  for (const Step& step : result.steps) {
    if (!rows.empty() && isMarked(rows.back()) && rows.back().step.move.guess == step.move.guess) {
      rows.back().repeats = step.move.ordinal - rows.back().step.move.ordinal;
    } else if (isSlow && step.move.ordinal - 1 > settings.tries()) {
      break;
    } else {
      rows.push_back({step, markOn(step.move.guess, rows, settings)});
    }
  }
  if (isSlow && settings.lies == 0 && std::none_of(rows.begin(), rows.end(), isMarked)) {
    Row& furthest = *std::max_element(rows.begin(), rows.end(), [](const Row& a, const Row& b) {
      return imbalanceIn(a) < imbalanceIn(b);
    });
    if (isOffMiddle(furthest.step.move.guess, furthest.step.before.span)) {
      furthest.mark = concat("the middle is ", furthest.step.before.span.midpoint());
    }
  }
  return rows;
}

}  // namespace

std::string tableOf(const Result& result, const Settings& settings, std::size_t mostRows) {
  const std::vector<Row> rows = rowsOf(result, settings);
  if (rows.empty()) {
    return "";
  }
  // The rows around the first mark, or else the last ones.
  const auto marked =
      static_cast<std::size_t>(std::find_if(rows.begin(), rows.end(), isMarked) - rows.begin());
  const std::size_t end = std::min(std::max(marked + mostRows / 2, mostRows), rows.size());
  const std::size_t start = end - std::min(end, mostRows);

  const std::size_t fitWidth =
      std::max<std::size_t>(concat(settings.range.high).size() * 2 + 4, 16);
  std::string text = concat("     ", alignLeft("numbers that fit", fitWidth),
                            "  its guess  reply\n", start > 0 ? "...\n" : "");
  for (std::size_t i = start; i < end; ++i) {
    const auto& [step, mark, repeats] = rows[i];
    const std::string reply = replyIn(step, result, settings);
    text += concat(alignRight(concat(step.move.ordinal), 3), "  ",
                   alignLeft(numbersIn(step.before), fitWidth), "  ",
                   alignRight(concat(step.move.guess), 9), "  ",
                   mark.empty() ? reply : paddedTo(12, reply) + "  <- " + mark, "\n");
    if (repeats > 0) {
      text += concat("     and the same guess ", counted(repeats, "more time", "more times"), "\n");
    }
  }
  return end < rows.size() ? text + "...\n" : text;
}

}  // namespace guess::grade
