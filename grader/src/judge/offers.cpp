#include "judge/offers.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "console/line.hpp"
#include "console/strings.hpp"
#include "guess/range.hpp"
#include "options/game.hpp"
#include "play/reading.hpp"
#include "play/transcript.hpp"
#include "text/numerals.hpp"
#include "text/pattern.hpp"
#include "text/quoting.hpp"
#include "text/readable.hpp"
#include "text/screen.hpp"

namespace guess::grade {
namespace {

// So that an offer fits on one line.
constexpr std::size_t longestOffer = 34;

// Which words of a line go into an offer.
struct Cut {
  std::string_view sentenceEnds;
  std::size_t mostBytes;
};
constexpr Cut cutOfPrompt{".!?", longestOffer};
// Two questions may end alike, so an answer needs more of its line to tell them apart:
//     What is the lowest number that I may guess? Type it here:
constexpr Cut cutOfAnswer{".!", 2 * longestOffer};

// The last sentence, or as many of its last words as fit. Earlier ones may differ from turn to
// turn:
//     Too high? Sorry. My guess is 25
// A bracket starts no sentence, so "Ready? (y/n)" stays whole.
std::string lastWordsOf(std::string_view text, Cut cut = cutOfPrompt) {
  text = trimmed(text);
  for (std::size_t space = text.find(' '); space != std::string_view::npos;) {
    const std::string_view rest = trimmed(text.substr(space));
    const bool endsSentence = text.find_first_of(cut.sentenceEnds, space - 1) == space - 1 &&
                              !rest.starts_with('(') && !rest.starts_with('[');
    if ((endsSentence || text.size() > cut.mostBytes) && hasWords(rest)) {
      text = rest;
      space = 0;
    }
    space = text.find(' ', space + 1);
  }
  while (text.size() > cut.mostBytes) {  // some alphabets have no spaces
    text.remove_prefix(std::max<std::size_t>(lengthOfPrintable(text), 1));
  }
  return std::string(text);
}

// Up to the end of its first word, or nothing.
std::string_view firstWordOf(std::string_view text) {
  const std::string_view::const_iterator start = std::find_if(text.begin(), text.end(), isLetter);
  const std::string_view word(text.begin(), std::find_if_not(start, text.end(), isLetter));
  return hasWords(word) && word.size() <= longestOffer ? word : "";
}

// The words before that numeral, or else the line's start, or else what follows the numeral:
//     My guess is 50    gives    My guess is
//     #2: 50            gives    #{}: {}
//     50, right?        gives    {}, right
std::string promptFor(std::string_view line, const std::vector<Span>& numerals,
                      std::size_t chosen) {
  std::string lineStart;
  std::string_view before;
  for (std::size_t i = 0; i <= chosen; ++i) {
    before = Span{i == 0 ? 0 : numerals[i - 1].end, numerals[i].start}.in(line);
    lineStart += concat(before, numberMark);
  }
  const std::size_t nextStart =
      chosen + 1 < numerals.size() ? numerals[chosen + 1].start : line.size();
  const std::string_view after = Span{numerals[chosen].end, nextStart}.in(line);
  if (hasWords(before)) {
    const std::string words = lastWordsOf(before);
    // One word alone, such as "Is", would be found in too many other places.
    if (words.find(' ') == std::string::npos && !firstWordOf(after).empty() &&
        !after.starts_with('.')) {
      return concat(words, " ", numberMark, firstWordOf(after));
    }
    // print("My guess is {}", guess) prints the braces, and they must not be taken for the guess.
    return words + (hasNumberMark(before) ? std::string(numberMark) : "");
  }
  if (lineStart != numberMark) {
    return lastWordsOf(lineStart);
  }
  const std::string text = concat(lineStart, after.substr(0, longestOffer));
  return text.substr(0, text.find_last_not_of(" ?") + 1);
}

// As in "from 1 to 50", "between 51 and 100" or "(1/2/3)".
bool isInRangeOrList(std::string_view line, const std::vector<Span>& numerals, std::size_t chosen) {
  const auto joinsNext = [&](std::size_t i) {
    if (i + 1 == numerals.size()) {
      return false;
    }
    const std::string_view between = trimmed(Span{numerals[i].end, numerals[i + 1].start}.in(line));
    return between == "to" || between == "and" || between == "-" || between == "/";
  };
  return joinsNext(chosen) || (chosen > 0 && joinsNext(chosen - 1));
}

// As in "1) New game" or "2. Quit".
bool isItemOfMenu(std::string_view line, Span numeral) {
  return numeral.end == 1 && line.find_first_of(").") == 1;
}

// Otherwise it is neither a guess nor a count.
bool standsAlone(std::string_view line, const std::vector<Span>& numerals, std::size_t chosen) {
  return !isInRangeOrList(line, numerals, chosen) && !isItemOfMenu(line, numerals[chosen]);
}

// --answer is split at its first equals sign, and a number may differ from game to game. So this
// takes the longest part that has neither.
std::vector<Offer> offersToAnswer(std::string_view question) {
  std::string parts(question);
  std::replace_if(
      parts.begin(), parts.end(), [](char c) { return c == '=' || isDigit(c); }, '\n');
  std::string_view longest;
  for (const std::string_view part : filledLines(parts)) {
    longest = part.size() > longest.size() ? part : longest;
  }
  // In "2) Quit" and "Is it 7? Your reply", the punctuation goes with the number.
  const std::size_t start = hasWords(longest) ? longest.find_first_not_of(" ).?!,") : 0;
  const std::string words = lastWordsOf(longest.substr(start), cutOfAnswer);
  if (words.empty()) {
    return {};
  }
  return {{Offer::Kind::Answer, words}};
}

// A menu may come before the game and again after it:
//     1) Play
//     2) Quit
//     Your choice:
// The answer to "Your choice" is taken by the first, so the second must be known by other words.
std::vector<Offer> offersToAnswerAfterGame(const std::string& question, const Result& game) {
  for (const RecordedTurn& turn : game.transcript.turns()) {
    if (!question.empty() && turn.guessesBefore == 0 && !turn.hasGuess() &&
        lastQuestionIn(turn.text) == question) {
      return offersToAnswer(lastLine(turn.text.substr(0, turn.text.rfind(lastLine(turn.text)))));
    }
  }
  return offersToAnswer(question);
}

}  // namespace

std::string Offer::option() const {
  if (kind == Kind::Answer) {
    return "--answer " + quotedForShell(words + "=");
  }
  if (kind == Kind::Count) {
    return "--count " + quotedForShell(words);
  }
  return (kind == Kind::Prompt ? "--prompt " : "--cheat ") + quotedForShell(words);
}

void Offer::addTo(Talk& talk) const {
  if (kind == Kind::Prompt) {
    talk.prompts.push_back(words);
  } else {
    talk.answers.push_back({.question = words, .reply = "", .isOwn = true});
  }
}

bool Offer::isIn(const Talk& talk) const {
  if (kind == Kind::Prompt) {
    return std::any_of(talk.prompts.begin(), talk.prompts.end(), [this](const std::string& prompt) {
      return patternOfPrompt(prompt) == patternOfPrompt(words);
    });
  }
  return std::any_of(talk.answers.begin(), talk.answers.end(), [this](const Answer& answer) {
    return patternOf(answer.question) == patternOf(words);
  });
}

// A turn may have several numbers, and a binary search guesses the one nearest the middle:
//     7 tries left. My guess is 50 (1 = too high)
// Words that an earlier turn had too are chatter, even if their number now happens to be the
// secret:
//     Guesses so far: 3
std::vector<Offer> offersOfPrompt(std::string_view text, std::string_view earlier, Range fit) {
  std::vector<Offer> nearest;
  Count leastDistance = fit.size();
  for (const std::string_view indented : filledLines(withoutTraceback(text))) {
    const std::string_view line = trimmed(indented);
    const std::vector<Span> numerals = numeralsIn(line);
    for (std::size_t i = 0; i < numerals.size(); ++i) {
      const std::string_view numeral = numerals[i].in(line);
      const std::optional<Number> number = valueOf(numeral.substr(0, numeral.find('.', 1)));
      if (!number || !fit.contains(*number) || !standsAlone(line, numerals, i)) {
        continue;
      }
      const Count distance = imbalanceOf(*number, fit);
      const std::string prompt = promptFor(line, numerals, i);
      if (distance > leastDistance || !matchesOf(patternOfPrompt(prompt), earlier).empty()) {
        continue;
      }
      if (distance < leastDistance) {
        nearest.clear();
      }
      nearest.insert(nearest.begin(), {Offer::Kind::Prompt, prompt});
      leastDistance = distance;
    }
  }
  return nearest;
}

std::vector<Offer> offersToGoOn(const Result& game, const Settings& settings) {
  const bool asks = game.stop.kind == Stop::Kind::Unanswered;
  if (!asks && game.guesses() > 0) {
    return {};
  }
  std::string sinceLastGuess;
  Range fit = settings.range;
  for (const RecordedTurn& turn : game.transcript.turns()) {
    // An error has numbers in it too.
    if (turn.guessesBefore == game.guesses() && (turn.stop.waits() || turn.stop.exitedWell())) {
      sinceLastGuess += turn.text + "\n";
      fit = turn.fit;
    }
  }
  std::vector<Offer> offers =
      offersOfPrompt(sinceLastGuess, game.transcript.upToGuess(game.guesses()), fit);
  offers.resize(std::min<std::size_t>(offers.size(), 1));
  if (asks) {
    for (const Offer& answer : offersToAnswer(game.transcript.lastQuestion())) {
      offers.push_back(answer);
    }
  }
  return offers;
}

std::vector<Offer> offersToRead(Number number, const Result& game, const Talk& talk) {
  std::vector<Offer> all;
  for (const RecordedTurn& turn : game.transcript.turns()) {
    // An opening such as "Think of a number, such as 7" is the same whatever the secret is.
    if (turn.guessesBefore == 0) {
      continue;
    }
    const std::vector<Offer> offers =
        offersOfPrompt(turn.text, game.transcript.upToGuess(turn.guessesBefore), {number, number});
    // A program that counts up from 1 has the secret as its count too, after the statement.
    all.insert(all.end(), offers.rbegin(), offers.rend());
  }
  std::erase_if(all, [&talk](const Offer& offer) { return offer.isIn(talk); });
  return all;
}

std::vector<Offer> offersOfCount(const Result& game, const Talk& talk) {
  const Range near{game.trueCounts().low - 1, game.trueCounts().high + 1};
  std::vector<Offer> offers;
  for (const std::string_view indented : filledLines(withoutTraceback(game.lastWords))) {
    const std::string_view line = trimmed(indented);
    const std::vector<Span> numerals = numeralsIn(line);
    if (!hasWords(line)) {
      continue;  // a number by itself may be the echo of our reply
    }
    const std::optional<Mention> guess = readTurn(line, talk).guess;
    for (std::size_t i = 0; i < numerals.size(); ++i) {
      const std::optional<Number> number = valueOf(numerals[i].in(line));
      const bool isGuess = guess && guess->place.end == numerals[i].end;
      if (number && near.contains(*number) && !isGuess && standsAlone(line, numerals, i)) {
        const std::string words = promptFor(line, numerals, i);
        offers.push_back(
            {Offer::Kind::Count, hasNumberMark(words) ? words : concat(words, " ", numberMark)});
      }
    }
  }
  return offers;
}

std::vector<Offer> offersToAnswerAtEnd(const Result& game) {
  const LastQuestion& last = game.lastQuestion.value();
  std::vector<Offer> offers = offersToAnswerAfterGame(last.words, game);
  for (const Offer& offer : offersToAnswerAfterGame(last.nextWords, game)) {
    offers.push_back(offer);
  }
  return offers;
}

// From the example on, as far as fits a line, since that is what tells it from a real guess.
std::vector<Offer> offersToPassExample(std::string_view opening, const Talk& talk) {
  const std::optional<Mention> example = readTurn(opening, talk).guess;
  if (!example) {
    return {};
  }
  const std::string_view rest = opening.substr(example->place.start);
  std::string words = replaced(rest.substr(0, rest.find('=')), "\n", " ");
  if (words.size() > quotationLength) {
    words.resize(std::min(words.rfind(' ', quotationLength), words.size()));
  }
  return {{Offer::Kind::Answer, std::string(trimmed(words))}};
}

}  // namespace guess::grade
