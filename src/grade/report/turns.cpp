#include "grade/report/turns.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/protocol.hpp"
#include "console/strings.hpp"
#include "grade/report/search_so_far.hpp"
#include "grade/text/quoting.hpp"
#include "grade/text/readable.hpp"
#include "guess/candidates.hpp"
#include "guess/round.hpp"

namespace guess::grade {
namespace {

constexpr Count mostAnswersInTurn = 8;

struct TurnLine {
  std::string label;
  std::string text;
  std::string left = {};
};

// A turn with the answers that follow it. Those before the first guess have the ordinal 0.
struct Passage {
  Count ordinal = 0;
  std::vector<TurnLine> lines;
};

std::string arrowTo(std::string_view typed) {
  return concat(" -> ", typed.empty() ? "(Enter)" : readable(typed));
}

std::string replyTo(const Turn& turn, const Result& result, const Settings& settings) {
  const std::string meaning = concat(" (", inWords(turn.hint), ")");
  std::string text;
  if (result.story.untold.contains(turn.ordinal)) {
    text = meaning;
  } else if (settings.solverTalks()) {
    text = arrowTo(settings.talk.replies().to(turn.hint)) + meaning;
  } else {
    text = arrowTo(protocolWord(turn.hint));
  }
  const bool isLie = turn.hint != GuessGame(result.secret).evaluate(turn.guess);
  return isLie ? text + " (a lie)" : text;
}

std::string whatIsLeft(const Candidates& left) {
  if (left.empty()) {
    return "none left";
  }
  if (left.count() == 1) {
    return concat("only ", left.span().low, " left");
  }
  return left.liesAllowed > 0 ? concat(left.count(), " numbers left")
                              : concat(left.span(), " left");
}

void addAnswers(Passage& passage, const Story& story) {
  Count count = 0;
  for (const auto& [afterGuess, question] : story.answers) {
    if (afterGuess != passage.ordinal) {
      continue;
    }
    if (count == mostAnswersInTurn) {
      passage.lines.push_back({"...", "more answers"});
      return;
    }
    passage.lines.push_back({"answer:", quotation(question.words) + arrowTo(question.reply)});
    ++count;
  }
}

std::vector<Passage> passagesOf(const Result& result, const Settings& settings) {
  std::vector<Passage> passages(1);
  Round round(settings.range, settings.lies);
  for (const Turn& turn : result.story.allTurns()) {
    TurnLine line{concat("guess ", turn.ordinal, ":"),
                  concat(turn.guess, replyTo(turn, result, settings))};
    // The middle of a very long game is not kept, and without it nothing is known.
    if (turn.ordinal == round.guesses() + 1 && turn.hint != Hint::Correct) {
      recordTurn(round, turn, result);
      line.left = whatIsLeft(round.candidates());
    }
    if (turn.ordinal > result.guesses) {
      line.left += line.left.empty() ? "(extra)" : " (extra)";
    }
    if (gotTypo(turn, result)) {
      const std::string typo = arrowTo(settings.talk.typo.value());
      passages.push_back({turn.ordinal, {{line.label, concat(turn.guess, typo, " (a typo)")}}});
      line.label = "then:";
    } else {
      passages.push_back({turn.ordinal, {}});
    }
    if (!tellsNothing(turn, result)) {
      passages.back().lines.push_back(line);
    }
  }
  for (Passage& passage : passages) {
    addAnswers(passage, result.story);
  }
  return passages;
}

void cutMiddle(std::vector<Passage>& passages, Count mostLines) {
  constexpr std::size_t fewestKept = 5;  // the opening, and two turns at each end
  Count lines = 0;
  for (const Passage& passage : passages) {
    lines += std::ssize(passage.lines);
  }
  if (lines <= mostLines) {
    return;
  }
  ++lines;  // which tells of the cut
  while (lines > mostLines && passages.size() > fewestKept) {
    const auto middle = passages.begin() + std::ssize(passages) / 2;
    lines -= std::ssize(middle->lines);
    passages.erase(middle);
  }
}

std::size_t columnOfWhatIsLeft(const std::vector<Passage>& passages) {
  constexpr std::size_t gap = 3;
  std::size_t widest = 0;
  for (const Passage& passage : passages) {
    for (const TurnLine& line : passage.lines) {
      widest = std::max(widest, line.left.empty() ? 0 : line.text.size());
    }
  }
  return widest + gap;
}

}  // namespace

std::string inWords(Hint hint) {
  if (hint == Hint::Correct) {
    return "right";
  }
  return hint == Hint::Lower ? "too high" : "too low";
}

std::string turnByTurn(const Result& result, const Settings& settings,
                       std::optional<Count> mostLines) {
  std::vector<Passage> passages = passagesOf(result, settings);
  if (mostLines) {
    cutMiddle(passages, *mostLines);
  }
  const std::size_t column = columnOfWhatIsLeft(passages);
  std::string text;
  Count next = 0;
  for (const Passage& passage : passages) {
    if (passage.ordinal > next) {
      text += concat("  ... ", passage.ordinal - next, " more\n");
    }
    for (const TurnLine& line : passage.lines) {
      const std::string rest =
          line.left.empty() ? line.text : alignLeft(line.text, column) + line.left;
      text += concat("  ", alignLeft(line.label, 9), " ", rest, "\n");
    }
    next = passage.ordinal + 1;
  }
  return text;
}

}  // namespace guess::grade
