// Perfect play with lies, for positions small enough to search. docs/lies.md explains how.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "guess/candidates.hpp"

namespace guess {

// The most candidates that are searched, if one has so many lies left and none has more.
[[nodiscard]] Count reach(Count liesLeft);
[[nodiscard]] bool withinReach(const Candidates& candidates);
// The shortest win from the start of a round, if that is within reach.
[[nodiscard]] std::optional<int> shortestWinOn(Range range, int lies);

// Remembers its answers, so keep one for a round. The candidates must be within reach.
class ExactSearch {
 public:
  // The fewest guesses that are sure to win, counting the right one. 0 if no candidate is left.
  [[nodiscard]] int shortestWin(const Candidates& candidates);
  // Every guess that keeps the shortest win, whichever hint follows. A repeated one may.
  [[nodiscard]] std::vector<Range> bestGuesses(const Candidates& candidates);
  // Of the candidates among those, the nearest to where the weight balances.
  [[nodiscard]] Number balancedGuess(const Candidates& candidates);

 private:
  // For each position, the range in which its shortest win is known to lie.
  std::unordered_map<std::u16string, Range> known_;
};

}  // namespace guess
