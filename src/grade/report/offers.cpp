#include "grade/report/offers.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "console/line.hpp"
#include "console/strings.hpp"
#include "console/typed.hpp"
#include "grade/report/search_so_far.hpp"
#include "grade/text/pattern.hpp"
#include "grade/text/quoting.hpp"
#include "guess/candidates.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"

namespace guess::grade {
namespace {

constexpr std::size_t longestOffer = 48;
constexpr std::size_t linesSearched = 3;
constexpr std::size_t nowhere = std::string_view::npos;

// No option takes control bytes, and the matcher passes over them anyway.
std::string withoutControlBytes(std::string line) {
  std::replace_if(line.begin(), line.end(), isWhiteSpace, ' ');
  std::erase_if(line, isControlByte);
  return line;
}

// Earlier sentences, such as "Too bad.", may differ from turn to turn.
std::string_view lastSentence(std::string_view text) {
  text = trimmed(text);
  for (const std::string_view boundary : {". ", "! ", "? ", "{}"}) {
    const std::size_t place = text.rfind(boundary);
    // "Play again? (y/n)" is one question.
    const bool isAside = place != nowhere && text.find_first_of("([>", place) == place + 2;
    if (place != nowhere && (!isAside || boundary == numberMark)) {
      text = trimmed(text.substr(place + boundary.size()));
    }
  }
  return text;
}

std::string_view lastWordsOf(std::string_view text) {
  if (text.size() <= longestOffer) {
    return text;
  }
  const std::size_t space = text.find(' ', text.size() - longestOffer);
  return trimmed(text.substr(space == nowhere ? text.size() - longestOffer : space));
}

// A line as its numbers, and the texts around them.
struct NumberedLine {
  std::vector<std::string> texts;  // one more than there are numbers
  std::vector<std::string> numbers;
};

NumberedLine splitAtNumbers(std::string_view line) {
  NumberedLine split;
  for (std::size_t start = line.find_first_of(decimalDigits); start != nowhere;
       start = line.find_first_of(decimalDigits)) {
    const std::string_view run = line.substr(0, line.find_first_not_of("0123456789.,", start));
    const std::size_t end = run.find_last_of(decimalDigits) + 1;
    const bool hasSign = line.substr(0, start).ends_with(" -") ||
                         (split.texts.empty() && line.starts_with('-') && start == 1);
    start -= hasSign ? 1 : 0;
    split.texts.emplace_back(line.substr(0, start));
    split.numbers.emplace_back(line.substr(start, end - start));
    line.remove_prefix(end);
  }
  split.texts.emplace_back(line);
  return split;
}

// The words before that number, or else those after it.
std::string promptFor(const NumberedLine& line, std::size_t number) {
  const std::string_view before = lastWordsOf(lastSentence(line.texts[number]));
  const bool isBare = before.find_first_not_of(" .,:;#)-") == nowhere;
  if (isBare && number > 0) {  // as in "Guess #3: 50"
    return concat(lastWordsOf(lastSentence(line.texts[number - 1])), numberMark, before, " ",
                  numberMark);
  }
  if (!before.empty()) {
    return std::string(before);
  }
  const std::string_view after = line.texts[number + 1];
  return concat(numberMark, trimmed(after.substr(0, std::min(after.find('{'), longestOffer))));
}

struct Sighting {
  std::string prompt;
  Count distance = 0;  // of its number from the middle of those that were left
};

std::optional<Sighting> nearestNumberIn(const std::string& text, Range left) {
  const NumberedLine line = splitAtNumbers(withoutControlBytes(text));
  std::optional<Sighting> nearest;
  for (std::size_t i = 0; i < line.numbers.size(); ++i) {
    const std::string digits = withoutThousandsCommas(line.numbers[i]);
    const std::optional<Number> number = parseInteger<Number>(digits.substr(0, digits.find('.')));
    if (!number || !Range{-numberLimit, numberLimit}.contains(*number)) {
      continue;
    }
    const Count distance = std::abs(*number - left.midpoint());
    if (!nearest || distance < nearest->distance) {
      nearest = Sighting{promptFor(line, i), distance};
    }
  }
  return nearest;
}

// --answer is split at its first equals sign, and a number may differ from game to game.
std::string steadyWordsOf(const std::string& question) {
  const std::string line = withoutControlBytes(question);
  const std::size_t start = std::min(line.find_first_not_of("= "), line.size());
  const std::string beforeEquals = line.substr(start, line.find('=', start) - start);
  const std::vector<std::string> texts = splitAtNumbers(lastSentence(beforeEquals)).texts;
  const auto longest = std::max_element(
      texts.begin(), texts.end(),
      [](const std::string& a, const std::string& b) { return a.size() < b.size(); });
  return std::string(lastWordsOf(trimmed(*longest)));
}

bool hasAny(std::string_view question, std::initializer_list<std::string_view> words) {
  const std::string text = lowerCaseSingleSpaced(question);
  return std::any_of(words.begin(), words.end(),
                     [&text](std::string_view word) { return text.find(word) != nowhere; });
}

std::string likelyReply(std::string_view question, const Story& story, const Settings& settings) {
  const bool isFound = !story.turns.empty() && story.turns.back().hint == Hint::Correct;
  if (!isFound && !story.turns.empty() && hasAny(question, {"high", "low"})) {
    return "h|l";
  }
  const bool wantsYesOrNo = hasAny(question, {"y/n", "yes", "again"});
  if (hasAny(question, {"press", "hit "}) && !wantsYesOrNo) {
    return "";
  }
  if (isFound) {
    return "n";
  }
  if (wantsYesOrNo || hasAny(question, {"ready"})) {
    return "y";
  }
  const bool wantsLowEnd = hasAny(question, {"low", "min", "small"});
  return concat(wantsLowEnd ? settings.range.low : settings.range.high);  // which is a name, too
}

}  // namespace

std::optional<PromptOffer> promptOffer(const Result& result, const Settings& settings) {
  const Remains& remains = result.story.remains;
  const bool waited = remains.openQuestion.has_value();
  const bool exitedWell = result.story.lastMove == Move(Exited{0});
  const Candidates candidates = candidatesLeft(result, settings);
  if (candidates.empty()) {
    return std::nullopt;
  }
  const Range left = candidates.span();
  std::vector<std::string> lines = (waited ? remains.openQuestion->log : remains.log).lines();
  std::reverse(lines.begin(), lines.end());

  std::optional<PromptOffer> offer;
  for (std::size_t i = 0; i < std::min(lines.size(), linesSearched); ++i) {
    if (const std::optional<Sighting> sighting = nearestNumberIn(lines[i], left)) {
      const std::string option = "--prompt " + quotedForShell(sighting->prompt);
      if (sighting->distance <= (left.size() + 2) / 4) {
        return PromptOffer{option, true};
      }
      // Any other number is more likely part of a banner or of an error message.
      if (i == 0 && (waited || (exitedWell && sighting->distance <= left.size() / 2))) {
        offer = PromptOffer{option, false};
      }
    }
  }
  return offer;
}

std::optional<std::string> answerOffer(const Result& result, const Settings& settings) {
  const std::string& question = result.story.remains.openQuestion.value().text;
  const std::string words = steadyWordsOf(question);
  if (words.empty()) {
    return std::nullopt;
  }
  return "--answer " +
         quotedForShell(concat(words, "=", likelyReply(question, result.story, settings)));
}

}  // namespace guess::grade
