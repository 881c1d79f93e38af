// Finds patterns in a program's output, as it arrives.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "grade/text/pattern.hpp"
#include "guess/range.hpp"

namespace guess::grade {

// A pattern is literal text, in which each {} stands for a number. The case of A to Z, the amount
// of white space and control bytes make no difference, and white space beside a number is optional.
//
// The match that starts first is taken, and of those the longest. Its text is then used up.
class Matcher {
 public:
  struct Match {
    std::size_t pattern = 0;  // they are numbered from 0, in the order of watchFor
    std::string number;       // as written, in the place of the last {}
    Count line = 0;           // on which it ends
  };

  // Until the output pauses, a number at its end may go on, and so may a longer pattern.
  enum class Output { GoesOn, HasPaused };

  // The pattern must have more than white space.
  void watchFor(const Pattern& pattern) { patterns_.push_back(pattern); }
  void add(char byte, Count line);

  // Call it after each byte: it also forgets what can no longer be part of a match.
  [[nodiscard]] std::optional<Match> take(Output output);
  [[nodiscard]] bool wouldMatchAtPause() const {
    return search(Output::HasPaused).match.has_value();
  }

 private:
  struct Finding {
    std::optional<Match> match;
    std::size_t end = 0;  // of the match, or else of the text in which none can start
  };

  [[nodiscard]] Finding search(Output output) const;

  std::vector<Pattern> patterns_;
  std::string text_;
  std::vector<Count> lines_;  // for each byte of the text
};

}  // namespace guess::grade
