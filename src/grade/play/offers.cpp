#include "grade/play/offers.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "console/line.hpp"
#include "console/strings.hpp"
#include "grade/play/reading.hpp"
#include "grade/text/numerals.hpp"
#include "grade/text/pattern.hpp"
#include "grade/text/quoting.hpp"
#include "grade/text/readable.hpp"
#include "grade/text/screen.hpp"
#include "guess/range.hpp"

namespace guess::grade {
namespace {

// So that an offer fits on one line.
constexpr std::size_t longestOffer = 34;

bool hasWords(std::string_view text) { return std::any_of(text.begin(), text.end(), isLetter); }

// Earlier sentences, such as "Too bad.", may differ from turn to turn.
std::string lastWordsOf(std::string_view text) {
  text = trimmed(text);
  for (std::size_t space = text.find(' '); space != std::string_view::npos;) {
    const std::string_view rest = trimmed(text.substr(space));
    const bool endsSentence = text.find_first_of(".!?", space - 1) == space - 1 &&
                              !rest.starts_with('(') && !rest.starts_with('[');
    if ((endsSentence || text.size() > longestOffer) && hasWords(rest)) {
      text = rest;
      space = 0;
    }
    space = text.find(' ', space + 1);
  }
  while (text.size() > longestOffer) {  // some alphabets have no spaces
    text.remove_prefix(std::max<std::size_t>(lengthOfPrintable(text), 1));
  }
  return std::string(text);
}

// The words before that numeral, or else the line's start, or else what follows it.
std::string promptFor(std::string_view line, const std::vector<Span>& numerals,
                      std::size_t chosen) {
  std::string lineStart;
  std::string_view before;
  for (std::size_t i = 0; i <= chosen; ++i) {
    before = Span{i == 0 ? 0 : numerals[i - 1].end, numerals[i].start}.in(line);
    lineStart += concat(before, numberMark);
  }
  if (hasWords(before)) {
    return lastWordsOf(before) + (hasNumberMark(before) ? std::string(numberMark) : "");
  }
  if (lineStart != numberMark) {
    return lastWordsOf(lineStart);
  }
  const Span after{numerals[0].end, numerals.size() > 1 ? numerals[1].start : line.size()};
  const std::string text = lineStart + std::string(after.in(line).substr(0, longestOffer));
  return text.substr(0, text.find_last_not_of(" ?") + 1);
}

struct Sighting {
  std::string prompt;
  Count distance = 0;  // of its number from the middle
};

// So "(1=too high)" and "7 tries left" do not mislead.
std::optional<Sighting> nearestMiddleIn(std::string_view text, Range fit) {
  std::optional<Sighting> nearest;
  for (const std::string_view indented : filledLines(text)) {
    const std::string_view line = trimmed(indented);
    const std::vector<Span> numerals = numeralsIn(line);
    for (std::size_t i = 0; i < numerals.size(); ++i) {
      const std::string_view numeral = numerals[i].in(line);
      const std::optional<Number> number = valueOf(numeral.substr(0, numeral.find('.', 1)));
      if (!number || !fit.contains(*number)) {
        continue;
      }
      const Count distance = imbalanceOf(*number, fit) / 2;
      if (!nearest || distance <= nearest->distance) {
        nearest = Sighting{promptFor(line, numerals, i), distance};
      }
    }
  }
  return nearest;
}

// --answer is split at its first equals sign.
std::vector<Offer> answerTo(std::string_view question) {
  question.remove_prefix(std::min(question.find_first_not_of("= "), question.size()));
  const std::string words = lastWordsOf(question.substr(0, question.find('=')));
  if (words.empty()) {
    return {};
  }
  return {{Offer::Kind::Answer, words}};
}

}  // namespace

std::string Offer::option() const {
  return kind == Kind::Prompt ? "--prompt " + quotedForShell(words)
                              : "--answer " + quotedForShell(words + "=");
}

void Offer::addTo(Talk& talk) const {
  if (kind == Kind::Prompt) {
    talk.prompts.push_back(words);
  } else {
    talk.answers.push_back({words, ""});
  }
}

std::vector<Offer> offersFor(const Result& result, const Settings& settings) {
  if (result.verdict == Verdict::BadEnd && result.refusedQuestion && !result.stalled()) {
    return answerTo(*result.refusedQuestion);
  }
  if (result.verdict != Verdict::NoGuess || !settings.programTalks()) {
    return {};
  }
  const Said said = readTurn(result.lastTurn, settings.talk);
  const bool asks = result.stop.kind == Stop::Kind::Unanswered && said.questions.empty();
  // Any other exit gives no offer, since a traceback has numbers in it.
  const bool mayState = result.stop.exitedWell() && result.left.count == 1 && !said.guess;
  if (!asks && !mayState) {
    return {};
  }

  // A banner names the ends of the range.
  const bool isFirst = result.guesses() == 0;
  const Range fit =
      isFirst ? Range{settings.range.low + 1, settings.range.high - 1} : result.left.span;
  const std::optional<Sighting> sighting = nearestMiddleIn(result.lastTurn, fit);
  // It may also have a number that is no guess, as in "I need only 7 tries".
  const bool mayBeBanner = !sighting || (isFirst && sighting->distance > fit.size() / 4);
  std::vector<Offer> offers =
      asks && mayBeBanner ? answerTo(lastLine(result.lastTurn)) : std::vector<Offer>();
  if (sighting) {
    offers.insert(offers.begin(), {Offer::Kind::Prompt, sighting->prompt});
  }
  return offers;
}

}  // namespace guess::grade
