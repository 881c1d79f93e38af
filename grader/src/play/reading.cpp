#include "play/reading.hpp"

#include <algorithm>
#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "console/typed.hpp"
#include "text/numerals.hpp"
#include "text/pattern.hpp"
#include "text/readable.hpp"
#include "text/screen.hpp"

namespace guess::grade {
namespace {

struct PromptMatch {
  Match match;
  Wording wording;
};

bool isOnLineWithWords(Span number, std::string_view text) {
  const std::string_view fromLineStart = text.substr(text.rfind('\n', number.start) + 1);
  return hasWords(fromLineStart.substr(0, fromLineStart.find('\n')));
}

// The prompt {} is for a program that prints bare guesses. Its other numbers come with words:
//     2
//     y
//     Found it in 7 tries.
std::vector<Match> guessesBy(const Pattern& prompt, std::string_view text) {
  std::vector<Match> matches = matchesOf(prompt, text);
  if (prompt == patternOf(numberMark)) {
    std::erase_if(matches,
                  [text](const Match& match) { return isOnLineWithWords(match.number, text); });
  }
  return matches;
}

std::optional<PromptMatch> lastPromptIn(std::string_view text, const Talk& talk, bool addsColon) {
  std::optional<PromptMatch> last;
  for (const std::string& prompt : talk.prompts) {
    Pattern pattern = patternOfPrompt(prompt);
    if (std::string& beforeGuess = pattern[pattern.size() - 2]; addsColon && !beforeGuess.empty()) {
      beforeGuess += ":";
    }
    const std::vector<Match> matches = guessesBy(pattern, text);
    if (!matches.empty() && (!last || matches.back().number.end > last->match.number.end)) {
      last = PromptMatch{matches.back(), {prompt, addsColon}};
    }
  }
  return last;
}

// Words of an answer may stand in the instructions too, so only the last line that has any counts:
//     Give me the lowest number, and then the highest.
//     Lowest:
std::deque<Answer> lastQuestionsIn(std::string_view text, const Talk& talk) {
  struct Asked {
    Span place;
    const Answer* answer;
  };
  std::vector<Asked> asked;
  std::size_t lastEnd = 0;
  for (const Answer& answer : talk.answers) {
    for (const Match& match : matchesOf(patternOf(answer.question), text)) {
      asked.push_back({match.whole, &answer});
      lastEnd = std::max(lastEnd, match.whole.end);
    }
  }
  const std::size_t lineStart = text.substr(0, lastEnd).rfind('\n') + 1;  // 0 if there is none
  std::erase_if(asked, [lineStart](const Asked& one) { return one.place.end <= lineStart; });
  // The class's "Play again?" and a student's own "(yes/no)" may be one and the same question.
  if (std::any_of(asked.begin(), asked.end(), [](const Asked& one) { return one.answer->isOwn; })) {
    std::erase_if(asked, [](const Asked& one) { return !one.answer->isOwn; });
  }
  // "Press Enter to exit" says more than "Press Enter", so of two that start together it is first.
  std::stable_sort(asked.begin(), asked.end(), [](const Asked& one, const Asked& other) {
    return one.place.start == other.place.start ? one.place.end > other.place.end
                                                : one.place.start < other.place.start;
  });

  std::deque<Answer> questions;
  for (const Asked& one : asked) {
    questions.push_back(*one.answer);
  }
  return questions;
}

// A sheet's words for cheating may be part of its prompt, as "wrong" is of "Am I wrong with 50?".
bool hasAccusation(std::string_view text, const Talk& talk, Span guess) {
  const std::vector<Match> matches = matchesOfAny(talk.accusations, text);
  return std::any_of(matches.begin(), matches.end(), [guess](const Match& match) {
    return match.whole.start < guess.start || match.whole.end > guess.end;
  });
}

// An answer such as 'Is it 42? Press Enter=' is how a teacher says that the 42 is only an example.
bool isPartOfQuestion(Span number, std::string_view text, const Talk& talk) {
  for (const Answer& answer : talk.answers) {
    for (const Match& match : matchesOf(patternOf(answer.question), text)) {
      if (match.whole.start <= number.start && number.end < match.whole.end) {
        return true;
      }
    }
  }
  return false;
}

Mention mentionAt(const PromptMatch& prompt, std::string_view text) {
  const Match& match = prompt.match;
  std::string closing(text.substr(match.number.end));
  // So "Is it 50? (6 tries left)" and "Is it 25? (5 tries left)" close in the same way.
  std::erase_if(closing, isDigit);
  return {std::string(match.number.in(text)),
          prompt.wording,
          {match.whole.start, match.number.end},
          lowerCaseSingleSpaced(closing)};
}

}  // namespace

Said readTurn(std::string_view text, const Talk& talk) {
  // A program may print "Is it: 50?" for the prompt "Is it". But that form is tried second, or this
  // menu would hide the guess above it:
  //     Is it 50?
  //     Is it: 1) too high, 2) too low, 3) right?
  const std::optional<PromptMatch> plain = lastPromptIn(text, talk, false);
  const std::optional<PromptMatch> last = plain ? plain : lastPromptIn(text, talk, true);

  Said said;
  if (last && !isPartOfQuestion(last->match.number, text, talk)) {
    said.guess = mentionAt(*last, text);
  }
  // In "Press Enter after each reply. Is it 50?", it is the guess that waits for a reply.
  const std::size_t afterGuess = plain && said.guess ? plain->match.number.end : 0;
  said.questions = lastQuestionsIn(text.substr(afterGuess), talk);
  said.accuses = hasAccusation(text, talk, last ? last->match.whole : Span());
  return said;
}

bool hasWordsOfCount(std::string_view text, const Talk& talk) {
  return !matchesOfAny(talk.counts, text).empty();
}

// A program may have its own words for the count, as in "Attempts: 6". Then any number will do.
// One that is right by chance earns nothing, since the mark takes a true count in every game.
bool givesCount(Range counts, std::string_view text, const Talk& talk) {
  std::vector<Match> matches = matchesOfAny(talk.counts, text);
  if (matches.empty()) {
    matches = matchesOf(patternOf(numberMark), text);
  }
  return std::any_of(matches.begin(), matches.end(), [&](const Match& match) {
    const std::optional<Number> number = valueOf(match.number.in(text));
    return number && counts.contains(*number);
  });
}

// A program that accuses for ever, or hangs, has not coped. Nor has one that crashes in the
// attempt:
//     Traceback (most recent call last):
//         print("You cheated" + low)
//     TypeError: can only concatenate str
// A traceback indents the source that it quotes. The message of sys.exit("You cheated") is not
// indented.
bool accusesIn(const Output& turn, const Talk& talk) {
  if (!turn.stop.endedBadly()) {
    return (turn.stop.waits() || turn.stop.hasEnded()) && readTurn(turn.text, talk).accuses;
  }
  std::vector<std::string> messages;
  for (const std::string_view line : filledLines(turn.text)) {
    if (!line.starts_with(' ')) {
      messages.emplace_back(line);
    }
  }
  return readTurn(joined(messages, "\n"), talk).accuses;
}

}  // namespace guess::grade
