#include "text/pattern.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "console/line.hpp"
#include "console/strings.hpp"
#include "console/typed.hpp"
#include "text/readable.hpp"

namespace guess::grade {
namespace {

std::string folded(std::string_view words) {
  std::string text(words);
  std::replace_if(text.begin(), text.end(), isWhiteSpace, ' ');
  return lowerCaseSingleSpaced(trimmed(text));
}

std::size_t endOfWhiteSpace(std::string_view text, std::size_t place) {
  while (place < text.size() && isWhiteSpace(text[place])) {
    ++place;
  }
  return place;
}

bool isPartOfWord(char c) { return isLetter(c) || isDigit(c); }

// Nothing unless the words stand at this place. The text may have spaces beside any punctuation, as
// print("Trying", ":", guess) puts there.
std::optional<std::size_t> endOfWords(std::string_view words, std::string_view text,
                                      std::size_t place) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0 && !(isPartOfWord(words[i - 1]) && isPartOfWord(words[i]))) {
      place = endOfWhiteSpace(text, place);
    }
    if (words[i] == ' ') {
      continue;
    }
    if (place == text.size() || lowerCase(text[place]) != words[i]) {
      return std::nullopt;
    }
    ++place;
  }
  return place;
}

std::optional<Match> matchAt(std::size_t start, const Pattern& pattern, std::string_view text) {
  Span number;
  std::optional<std::size_t> end = endOfWords(pattern.front(), text, start);
  for (std::size_t i = 1; i < pattern.size() && end; ++i) {
    number.start = endOfWhiteSpace(text, *end);
    number.end = number.start + lengthOfNumeral(text.substr(number.start));
    if (number.end == number.start) {
      return std::nullopt;
    }
    end = pattern[i].empty() ? number.end
                             : endOfWords(pattern[i], text, endOfWhiteSpace(text, number.end));
  }
  if (!end) {
    return std::nullopt;
  }
  return Match{{start, *end}, number};
}

}  // namespace

bool hasNumberMark(std::string_view text) {
  return text.find(numberMark) != std::string_view::npos;
}

Pattern patternOf(std::string_view text) {
  Pattern pattern;
  while (hasNumberMark(text)) {
    const std::size_t mark = text.find(numberMark);
    pattern.push_back(folded(text.substr(0, mark)));
    text.remove_prefix(mark + numberMark.size());
  }
  pattern.push_back(folded(text));
  return pattern;
}

Pattern patternOfPrompt(std::string_view prompt) {
  return patternOf(hasNumberMark(prompt) ? std::string(prompt) : concat(prompt, numberMark));
}

std::vector<Match> matchesOf(const Pattern& pattern, std::string_view text) {
  std::vector<Match> matches;
  const auto tryAt = [&](std::size_t start) {
    if (const std::optional<Match> match = matchAt(start, pattern, text)) {
      matches.push_back(*match);
    }
  };
  if (pattern.front().empty()) {
    for (const Span numeral : numeralsIn(text)) {
      tryAt(numeral.start);  // and not in the middle of one
    }
  } else {
    for (std::size_t start = 0; start < text.size(); ++start) {
      if (lowerCase(text[start]) == pattern.front().front()) {
        tryAt(start);
      }
    }
  }
  return matches;
}

std::vector<Match> matchesOfAny(const std::vector<std::string>& wanted, std::string_view text) {
  std::vector<Match> all;
  for (const std::string& words : wanted) {
    const std::vector<Match> matches = matchesOf(patternOf(words), text);
    all.insert(all.end(), matches.begin(), matches.end());
  }
  return all;
}

bool namesReply(std::string_view text, std::string_view reply) {
  const auto isInWord = [text](std::size_t place) {
    return place < text.size() && isPartOfWord(text[place]);
  };
  for (std::size_t start = text.find(reply); start != std::string_view::npos;
       start = text.find(reply, start + 1)) {
    if ((start == 0 || !isInWord(start - 1)) && !isInWord(start + reply.size())) {
      return true;
    }
  }
  return false;
}

}  // namespace guess::grade
