#include "guess/exact_search.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "guess/guess_game.hpp"
#include "rules/weight.hpp"

namespace guess {
namespace {

using Known = std::unordered_map<std::u16string, Range>;

// Forgetting costs only time, and keeps a long round as small as a short one.
constexpr std::size_t mostKnown = 100'000;

struct Group {
  Count liesLeft;
  Count size;
};

// All that matters about the candidates: in order, how many lies each has left.
struct Position {
  std::vector<Group> groups;
  Count count = 0;
  Count mostLiesLeft = 0;

  void append(Count liesLeft, Count size) {
    if (liesLeft < 0 || size <= 0) {
      return;
    }
    if (groups.empty() || groups.back().liesLeft != liesLeft) {
      groups.push_back({liesLeft, 0});
    }
    count = detail::add(count, size);
    groups.back().size += size;
    mostLiesLeft = std::max(mostLiesLeft, liesLeft);
  }
};

Position positionOf(const Candidates& candidates) {
  Position position;
  for (const Run& run : candidates.runs) {
    position.append(Count{candidates.liesAllowed} - run.lies, run.numbers.size());
  }
  return position;
}

// The ranks that a guess takes out: one, or none if it falls between candidates.
Range ranksAt(const Candidates& candidates, Number guess) {
  Count below = 0;
  for (const Run& run : candidates.runs) {
    below += Range{run.numbers.low, std::min(run.numbers.high, guess - 1)}.size();
  }
  return {below, candidates.contains(guess) ? below : below - 1};
}

Position after(const Position& position, Range guess, Hint hint) {
  Position next;
  for (Count first = 0; const auto [liesLeft, size] : position.groups) {
    const Count last = first + size - 1;
    next.append(liesLeft - (hint == Hint::Higher ? 1 : 0), std::min(size, guess.low - first));
    next.append(liesLeft - (hint == Hint::Lower ? 1 : 0), std::min(size, last - guess.high));
    first += size;
  }
  return next;
}

// A mirror image gets the same key.
std::u16string keyOf(const Position& position) {
  std::u16string key;
  for (const auto [liesLeft, size] : position.groups) {
    key += static_cast<char16_t>(size * (lieLimit + 1) + liesLeft);
  }
  return std::min(key, {key.rbegin(), key.rend()});
}

// The rank at which both hints leave the same weight. A false hint costs a candidate with j lies
// left C(q, j) of its weight, so this is the median by those shares.
Count balanceOf(const Position& position, int guesses) {
  const auto share = [questions = std::max(guesses - questionsSpared, 1)](Group group) {
    Count ways = 1;
    for (Count i = 0; i < group.liesLeft; ++i) {
      ways = ways * (questions - i) / (i + 1);
    }
    return std::max<Count>(ways, 1);
  };
  Count total = 0;
  for (const Group group : position.groups) {
    total += share(group) * group.size;
  }
  Count rest = (total - 1) / 2;
  Count rank = 0;
  auto group = position.groups.begin();
  for (; rest >= share(*group) * group->size; ++group) {
    rest -= share(*group) * group->size;
    rank += group->size;
  }
  return rank + rest / share(*group);
}

bool canWin(Known& known, const Position& position, int guesses);

// Within these ranks a higher guess makes Higher easier and Lower harder, so step away from
// whichever hint fails.
bool canWinAmong(Known& known, const Position& position, int guesses, Range ranks) {
  const Count balance = balanceOf(position, guesses);
  for (Count rank = std::clamp(balance, ranks.low, ranks.high); !ranks.empty();) {
    const auto fails = [&](Hint hint) {
      return !canWin(known, after(position, {rank, rank}, hint), guesses - 1);
    };
    // The heavier hint is the likelier to fail, so it is tried first.
    const bool lowerFails = rank > balance && fails(Hint::Lower);
    if (!lowerFails && fails(Hint::Higher)) {
      ranks.low = ++rank;
    } else if (lowerFails || fails(Hint::Lower)) {
      ranks.high = --rank;
    } else {
      return true;
    }
  }
  return false;
}

bool canWin(Known& known, const Position& position, int guesses) {
  const Range plain{guessesNeeded(position.count), position.count};
  if (guesses < plain.low || guesses >= plain.high || position.mostLiesLeft == 0) {
    return guesses >= plain.low;
  }
  Range& shortest = known.try_emplace(keyOf(position), plain).first->second;
  if (guesses < shortest.low || guesses >= shortest.high) {
    return guesses >= shortest.low;
  }
  // A stretch ends where neighbours differ by two lies or more.
  Range stretch{0, -1};
  for (auto group = position.groups.begin(); group != position.groups.end(); ++group) {
    stretch.high += group->size;
    if (group + 1 == position.groups.end() || std::abs(group[1].liesLeft - group->liesLeft) > 1) {
      if (canWinAmong(known, position, guesses, stretch)) {
        shortest.high = guesses;
        return true;
      }
      stretch.low = stretch.high + 1;
    }
  }
  shortest.low = guesses + 1;
  return false;
}

// The first number for which something holds that then goes on holding, or one past the last.
Number firstWhere(Range numbers, const auto& holds) {
  while (!numbers.empty()) {
    const Number middle = numbers.midpoint();
    if (holds(middle)) {
      numbers.high = detail::subtract(middle, 1);
    } else {
      numbers.low = detail::add(middle, 1);
    }
  }
  return numbers.low;
}

}  // namespace

Count reach(Count liesLeft) {
  constexpr std::array<Count, lieLimit + 1> most{INT64_MAX, 1024, 256, 128, 32, 20};
  return Range{0, lieLimit}.contains(liesLeft) ? most[static_cast<std::size_t>(liesLeft)] : 0;
}

bool withinReach(const Candidates& candidates) {
  const Position position = positionOf(candidates);
  return position.count <= reach(position.mostLiesLeft);
}

int ExactSearch::shortestWin(const Candidates& candidates) {
  detail::require(withinReach(candidates), "too many candidates for an exact search");
  if (known_.size() > mostKnown) {
    known_.clear();
  }
  const Position position = positionOf(candidates);
  int guesses = guessesNeeded(position.count);
  while (!canWin(known_, position, guesses)) {
    ++guesses;
  }
  return guesses;
}

std::vector<Range> ExactSearch::bestGuesses(const Candidates& candidates) {
  const int guesses = shortestWin(candidates);
  const Position position = positionOf(candidates);
  std::vector<Range> best;
  const auto wins = [&](Number guess, Hint hint) {
    return canWin(known_, after(position, ranksAt(candidates, guess), hint), guesses - 1);
  };
  // Both hints change steadily along a run, and not at all in the gap between two.
  const auto addBestOf = [&](Range numbers) {
    const Number low = firstWhere(numbers, [&](Number n) { return wins(n, Hint::Higher); });
    const Number end =
        firstWhere({low, numbers.high}, [&](Number n) { return !wins(n, Hint::Lower); });
    if (!best.empty() && best.back().high + 1 == low) {
      best.back().high = end - 1;
    } else if (low < end) {
      best.push_back({low, end - 1});
    }
  };
  for (Number passed = candidates.span().low; const Run& run : candidates.runs) {
    addBestOf({passed, detail::subtract(run.numbers.low, 1)});
    addBestOf(run.numbers);
    passed = detail::add(run.numbers.high, 1);
  }
  return best;
}

Number ExactSearch::balancedGuess(const Candidates& candidates) {
  detail::require(!candidates.empty(), "no candidate is left");
  const int guesses = shortestWin(candidates);
  const Position position = positionOf(candidates);
  Count rank = balanceOf(position, guesses);
  // The steps go +1, -2, +3 and so on.
  for (Count step = 1; !Range{0, position.count - 1}.contains(rank) ||
                       !canWin(known_, after(position, {rank, rank}, Hint::Higher), guesses - 1) ||
                       !canWin(known_, after(position, {rank, rank}, Hint::Lower), guesses - 1);
       ++step) {
    rank += step % 2 == 1 ? step : -step;
  }
  return candidates.withRank(rank);
}

}  // namespace guess
