#include "grade/play/matcher.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "console/line.hpp"
#include "console/typed.hpp"
#include "grade/text/pattern.hpp"

namespace guess::grade {
namespace {

// Wide enough to take in all of 37.5, 37,5 or 5e+01, so that none is misread as a whole number.
constexpr std::string_view numberCharacters = "0123456789+-.,e";

// How a pattern fits the start of some text.
struct Fit {
  enum class Kind { No, NotYet, Yes };

  Kind kind = Kind::No;
  std::size_t length = 0;
  std::string_view number = {};
};

void skip(char byte, std::string_view& text) {
  if (text.starts_with(byte)) {
    text.remove_prefix(1);
  }
}

bool startsWithNumber(std::string_view text) {
  text.remove_prefix(lengthOfSign(text));
  skip('.', text);
  return text.find_first_of(decimalDigits) == 0;
}

Fit fitOfNumber(std::string_view text, Matcher::Output output) {
  const std::string_view start = text.substr(0, lineLimit);
  const std::string_view run = start.substr(0, start.find_first_not_of(numberCharacters));
  if (run.size() == text.size() && output == Matcher::Output::GoesOn) {
    return {Fit::Kind::NotYet};
  }
  if (!startsWithNumber(run)) {
    return {Fit::Kind::No};
  }
  const std::size_t length = run.find_last_of(decimalDigits) + 1;  // without a sentence's full stop
  return {Fit::Kind::Yes, length, run.substr(0, length)};
}

Fit fitOf(const Pattern& pattern, std::string_view text, Matcher::Output output) {
  if (pattern.front().empty() && text.starts_with('.')) {
    return {Fit::Kind::No};  // "Hmm...50" has no fraction
  }
  std::string_view rest = text;
  Fit number;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    if (i > 0) {
      skip(' ', rest);
      number = fitOfNumber(rest, output);
      if (number.kind != Fit::Kind::Yes) {
        return number;
      }
      rest.remove_prefix(number.length);
      skip(' ', rest);
    }
    if (!rest.starts_with(pattern[i])) {
      const bool mayFollow = pattern[i].starts_with(rest) && output == Matcher::Output::GoesOn;
      return {mayFollow ? Fit::Kind::NotYet : Fit::Kind::No};
    }
    rest.remove_prefix(pattern[i].size());
  }
  return {Fit::Kind::Yes, text.size() - rest.size(), number.number};
}

}  // namespace

void Matcher::add(char byte, Count line) {
  appendFolded(text_, byte);
  lines_.resize(text_.size(), line);
}

std::optional<Matcher::Match> Matcher::take(Output output) {
  const Finding finding = search(output);
  // After a pause, the rest of a pattern may still come.
  if (finding.match || output == Output::GoesOn) {
    text_.erase(0, finding.end);
    lines_.erase(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(finding.end));
  }
  return finding.match;
}

Matcher::Finding Matcher::search(Output output) const {
  for (std::size_t start = 0; start < text_.size(); ++start) {
    Finding longest{.match = std::nullopt, .end = start};
    for (std::size_t i = 0; i < patterns_.size(); ++i) {
      const Fit fit = fitOf(patterns_[i], std::string_view(text_).substr(start), output);
      if (fit.kind == Fit::Kind::NotYet) {
        return {.match = std::nullopt, .end = start};
      }
      if (fit.kind == Fit::Kind::Yes && start + fit.length > longest.end) {
        longest.end = start + fit.length;
        longest.match = Match{i, std::string(fit.number), lines_[longest.end - 1]};
      }
    }
    if (longest.match) {
      return longest;
    }
  }
  return {.match = std::nullopt, .end = text_.size()};
}

}  // namespace guess::grade
