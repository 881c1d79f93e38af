#include "guess/exact_search.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "guess/candidates.hpp"
#include "guess/checks.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"
#include "rules/weight.hpp"

namespace guess {
namespace {

using KnownPositions = std::unordered_map<std::u16string, Range>;

// Forgetting costs only time, and keeps a long round as small as a short one.
constexpr std::size_t mostKnownPositions = 100'000;

Count mostLiesLeft(const Candidates& position) {
  Count most = 0;
  for (const Run& run : position.runs) {
    most = std::max(most, Count{position.liesAllowed} - run.lies);
  }
  return most;
}

// A name under which to remember a position. The numbers themselves do not matter, only how many
// lies each has left, in order. So each group of neighbours with equal lies left becomes one
// character, which packs two numbers: size * base + liesLeft. Within reach that fits in 16 bits,
// and a string is compact and can be hashed as it is.
std::u16string keyOf(const Candidates& position) {
  constexpr int base = lieLimit + 1;
  std::u16string key;
  for (const auto& [numbers, lies] : position.runs) {
    const auto liesLeft = static_cast<char16_t>(position.liesAllowed - lies);
    const bool startsGroup = key.empty() || key.back() % base != liesLeft;
    if (startsGroup) {
      key.push_back(liesLeft);
    }
    key.back() = static_cast<char16_t>(key.back() + numbers.size() * base);
  }
  // A position is as hard as its mirror image, so the two share a key.
  const std::u16string mirrored(key.rbegin(), key.rend());
  return std::min(key, mirrored);
}

// The weight that a candidate loses when a hint costs it a lie: C(questions, liesLeft), or at
// least 1.
Count weightAtStake(int liesLeft, int questions) {
  Count ways = 1;
  for (int i = 0; i < liesLeft; ++i) {
    ways = ways * (questions - i) / (i + 1);
  }
  return std::max<Count>(ways, 1);
}

// The rank of the guess after which both hints leave the same weight. It has half of all the
// weight at stake on either side.
Count balancingRank(const Candidates& position, int guesses) {
  const int questions = std::max(guesses - questionsSpared, 1);
  Count total = 0;
  for (const auto& [numbers, lies] : position.runs) {
    total += weightAtStake(position.liesAllowed - lies, questions) * numbers.size();
  }
  Count stillToPass = (total - 1) / 2;
  Count rank = 0;
  for (const auto& [numbers, lies] : position.runs) {
    const Count each = weightAtStake(position.liesAllowed - lies, questions);
    rank += std::clamp<Count>(stillToPass / each, 0, numbers.size());
    stillToPass -= each * numbers.size();
  }
  return rank;
}

// Splits the ranks wherever neighbours differ by two lies or more. Within each such stretch, a
// higher guess makes the hint Higher easier to win after, and Lower harder.
std::vector<Range> stretchesOf(const Candidates& position) {
  std::vector<Range> stretches;
  Count rank = 0;
  int previousLies = 0;
  for (const auto& [numbers, lies] : position.runs) {
    if (stretches.empty() || std::abs(lies - previousLies) > 1) {
      stretches.push_back({rank, rank});
    }
    rank += numbers.size();
    stretches.back().high = rank - 1;
    previousLies = lies;
  }
  return stretches;
}

bool canWin(KnownPositions& known, const Candidates& position, int guesses);

// Whether some first guess with one of these ranks, all in one stretch, wins in `guesses`.
// Starts at the balance, and steps away from whichever hint cannot be won after.
bool canWinAmong(KnownPositions& known, const Candidates& position, int guesses, Range ranks) {
  const Count balance = balancingRank(position, guesses);
  Count rank = std::clamp(balance, ranks.low, ranks.high);
  while (!ranks.empty()) {
    const Number guess = position.withRank(rank);
    // The hint that leaves more weight is the likelier to fail, so it is tried first.
    const Hint heavier = rank > balance ? Hint::Lower : Hint::Higher;
    const Hint lighter = rank > balance ? Hint::Higher : Hint::Lower;
    Hint failing = heavier;
    if (canWin(known, position.after(guess, heavier), guesses - 1)) {
      if (canWin(known, position.after(guess, lighter), guesses - 1)) {
        return true;
      }
      failing = lighter;
    }
    if (failing == Hint::Higher) {
      ++rank;
      ranks.low = rank;
    } else {
      --rank;
      ranks.high = rank;
    }
  }
  return false;
}

bool canWin(KnownPositions& known, const Candidates& position, int guesses) {
  const int withoutLies = guessesNeeded(position.count());
  const Count oneByOne = position.count();
  if (guesses < withoutLies) {
    return false;
  }
  if (guesses >= oneByOne || mostLiesLeft(position) == 0) {
    return true;
  }

  const auto entry = known.try_emplace(keyOf(position), Range{withoutLies, oneByOne}).first;
  Range& shortestWin = entry->second;
  if (guesses < shortestWin.low) {
    return false;
  }
  if (guesses >= shortestWin.high) {
    return true;
  }

  for (const Range stretch : stretchesOf(position)) {
    if (canWinAmong(known, position, guesses, stretch)) {
      shortestWin.high = guesses;
      return true;
    }
  }
  shortestWin.low = guesses + 1;
  return false;
}

// The first number for which something holds that then goes on holding, or one past the last.
Number firstWhere(Range numbers, const auto& holds) {
  while (!numbers.empty()) {
    const Number middle = numbers.midpoint();
    if (holds(middle)) {
      numbers.high = middle - 1;
    } else {
      numbers.low = middle + 1;
    }
  }
  return numbers.low;
}

// The guesses in `part` that win in `guesses`. As the guess rises through a run, or through the gap
// between two, Higher only gets easier and Lower only harder. So the winners are one range.
Range winnersIn(Range part, KnownPositions& known, const Candidates& position, int guesses) {
  const auto winsAfterHigher = [&](Number guess) {
    return canWin(known, position.after(guess, Hint::Higher), guesses - 1);
  };
  const auto losesAfterLower = [&](Number guess) {
    return !canWin(known, position.after(guess, Hint::Lower), guesses - 1);
  };
  const Number first = firstWhere(part, winsAfterHigher);
  const Number pastLast = firstWhere({first, part.high}, losesAfterLower);
  return {first, pastLast - 1};
}

// Joins the range to the last one if the two touch.
void appendRange(std::vector<Range>& ranges, Range range) {
  if (range.empty()) {
    return;
  }
  if (!ranges.empty() && ranges.back().high + 1 == range.low) {
    ranges.back().high = range.high;
  } else {
    ranges.push_back(range);
  }
}

void requireSearchable(const Candidates& candidates) {
  detail::require(withinReach(candidates), "too many candidates for an exact search");
  Number previousHigh = INT64_MIN;
  for (const auto& [numbers, lies] : candidates.runs) {
    detail::require(
        previousHigh < numbers.low && !numbers.empty() && lies <= candidates.liesAllowed,
        "runs must ascend, and none may be empty or ruled out");
    previousHigh = numbers.high;
  }
}

}  // namespace

Count reach(Count liesLeft) {
  constexpr std::array<Count, lieLimit + 1> byLiesLeft{INT64_MAX, 1024, 256, 128, 32, 20};
  if (liesLeft < 0 || liesLeft > lieLimit) {
    return 0;
  }
  return byLiesLeft[static_cast<std::size_t>(liesLeft)];
}

bool withinReach(const Candidates& candidates) {
  return candidates.count() <= reach(mostLiesLeft(candidates));
}

std::optional<int> shortestWinOn(Range range, int lies) {
  const Candidates start = Round(range, lies).candidates();
  if (!withinReach(start)) {
    return std::nullopt;
  }
  return ExactSearch().shortestWin(start);
}

int ExactSearch::shortestWin(const Candidates& candidates) {
  requireSearchable(candidates);
  if (known_.size() > mostKnownPositions) {
    known_.clear();
  }
  int guesses = guessesNeeded(candidates.count());
  while (!canWin(known_, candidates, guesses)) {
    ++guesses;
  }
  return guesses;
}

std::vector<Range> ExactSearch::bestGuesses(const Candidates& candidates) {
  const int guesses = shortestWin(candidates);
  std::vector<Range> best;
  Number gapStart = candidates.span().low;
  for (const Run& run : candidates.runs) {
    const Range gap{gapStart, run.numbers.low - 1};
    appendRange(best, winnersIn(gap, known_, candidates, guesses));
    appendRange(best, winnersIn(run.numbers, known_, candidates, guesses));
    gapStart = detail::add(run.numbers.high, 1);
  }
  return best;
}

Number ExactSearch::balancedGuess(const Candidates& candidates) {
  detail::require(!candidates.empty(), "no candidate is left");
  const int guesses = shortestWin(candidates);
  const Range ranks{0, candidates.count() - 1};
  const Count balance = balancingRank(candidates, guesses);
  // Some candidate gives the shortest win, so this ends.
  for (Count distance = 0;; ++distance) {
    for (const Count rank : {balance - distance, balance + distance + 1}) {
      if (ranks.contains(rank) && canWinAmong(known_, candidates, guesses, {rank, rank})) {
        return candidates.withRank(rank);
      }
    }
  }
}

}  // namespace guess
