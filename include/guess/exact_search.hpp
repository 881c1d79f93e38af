// Perfect play with lies, found by searching. docs/lies-in-the-code.md explains how.
//
// A position is the candidates at some point in a round. Its shortest win is the fewest guesses
// that are sure to find the secret from there, counting the right one. A position is within reach
// if it is small enough to search.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "guess/candidates.hpp"
#include "guess/range.hpp"

namespace guess {

// The most candidates that are within reach, where up to `liesLeft` more hints may be false.
[[nodiscard]] Count reach(Count liesLeft);
[[nodiscard]] bool withinReach(const Candidates& candidates);
// The shortest win from the start of a round, or nothing if that is out of reach.
[[nodiscard]] std::optional<int> shortestWinOn(Range range, int lies);

// Remembers what it has worked out, so keep one for a whole round. Each call throws if the
// candidates are out of reach. It is quick only for candidates that real hints produce: runs that
// are put together in any other pattern can take very long.
class ExactSearch {
 public:
  // 0 if no candidate is left.
  [[nodiscard]] int shortestWin(const Candidates& candidates);
  // The guesses that lose no time, whichever hint follows. With lies, that can include a number
  // that was already guessed.
  [[nodiscard]] std::vector<Range> bestGuesses(const Candidates& candidates);
  // The best guess that is a candidate, and that comes nearest to making both hints equally hard.
  [[nodiscard]] Number balancedGuess(const Candidates& candidates);

 private:
  // For each position seen, the range in which its shortest win is known to lie.
  std::unordered_map<std::u16string, Range> known_;
};

}  // namespace guess
