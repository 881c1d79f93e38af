#include "guess/exact_search.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "guess/round.hpp"
#include "rules/weight.hpp"

namespace guess {
namespace {

using Known = std::unordered_map<std::u16string, Range>;

// Forgetting costs only time, and keeps a long round as small as a short one.
constexpr std::size_t mostKnown = 100'000;

Count mostLiesLeft(const Candidates& position) {
  Count most = 0;
  for (const Run& run : position.runs) {
    most = std::max(most, Count{position.liesAllowed} - run.lies);
  }
  return most;
}

// All that matters is how many lies each candidate has left, in either order.
std::u16string keyOf(const Candidates& position) {
  std::u16string key;
  for (const auto& [numbers, lies] : position.runs) {
    const auto liesLeft = static_cast<char16_t>(position.liesAllowed - lies);
    if (key.empty() || key.back() % (lieLimit + 1) != liesLeft) {
      key += liesLeft;
    }
    key.back() = static_cast<char16_t>(key.back() + numbers.size() * (lieLimit + 1));
  }
  return std::min(key, {key.rbegin(), key.rend()});
}

// The rank at which both hints leave the same weight. A false hint costs a candidate with j lies
// left C(q, j) of its weight, so this is the median by those shares.
Count balanceOf(const Candidates& position, int guesses) {
  const auto share = [&, questions = std::max(guesses - questionsSpared, 1)](const Run& run) {
    Count ways = 1;
    for (int i = 0; i < position.liesAllowed - run.lies; ++i) {
      ways = ways * (questions - i) / (i + 1);
    }
    return std::max<Count>(ways, 1);
  };
  Count total = 0;
  for (const Run& run : position.runs) {
    total += share(run) * run.numbers.size();
  }
  Count rest = (total - 1) / 2;
  Count rank = 0;
  for (const Run& run : position.runs) {
    rank += std::clamp<Count>(rest / share(run), 0, run.numbers.size());
    rest -= share(run) * run.numbers.size();
  }
  return rank;
}

bool canWin(Known& known, const Candidates& position, int guesses);

// Within these ranks a higher guess makes Higher easier and Lower harder, so step away from
// whichever hint fails.
bool canWinAmong(Known& known, const Candidates& position, int guesses, Range ranks) {
  const Count balance = balanceOf(position, guesses);
  for (Count rank = std::clamp(balance, ranks.low, ranks.high); !ranks.empty();) {
    const auto fails = [&](Hint hint) {
      return !canWin(known, position.after(position.withRank(rank), hint), guesses - 1);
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

bool canWin(Known& known, const Candidates& position, int guesses) {
  const Range plain{guessesNeeded(position.count()), position.count()};
  if (guesses < plain.low || guesses >= plain.high || mostLiesLeft(position) == 0) {
    return guesses >= plain.low;
  }
  Range& shortest = known.try_emplace(keyOf(position), plain).first->second;
  // A stretch ends where neighbours differ by two lies or more.
  Range stretch{0, -1};
  for (auto run = position.runs.begin(); shortest.low <= guesses && guesses < shortest.high;
       ++run) {
    stretch.high += run->numbers.size();
    const bool last = run + 1 == position.runs.end();
    if (last || std::abs(run[1].lies - run->lies) > 1) {
      if (canWinAmong(known, position, guesses, stretch)) {
        shortest.high = guesses;
      } else if (last) {
        shortest.low = guesses + 1;
      }
      stretch.low = stretch.high + 1;
    }
  }
  return guesses >= shortest.low;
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

}  // namespace

Count reach(Count liesLeft) {
  constexpr std::array<Count, lieLimit + 1> most{INT64_MAX, 1024, 256, 128, 32, 20};
  return Range{0, lieLimit}.contains(liesLeft) ? most[static_cast<std::size_t>(liesLeft)] : 0;
}

bool withinReach(const Candidates& candidates) {
  return candidates.count() <= reach(mostLiesLeft(candidates));
}

std::optional<int> shortestWinOn(Range range, int lies) {
  const Candidates start = Round(range, lies).candidates();
  return withinReach(start) ? std::optional(ExactSearch().shortestWin(start)) : std::nullopt;
}

int ExactSearch::shortestWin(const Candidates& candidates) {
  detail::require(withinReach(candidates), "too many candidates for an exact search");
  for (Number passed = INT64_MIN; const auto& [numbers, lies] : candidates.runs) {
    detail::require(passed < numbers.low && !numbers.empty() && lies <= candidates.liesAllowed,
                    "runs must ascend, and none may be empty or ruled out");
    passed = numbers.high;
  }
  if (known_.size() > mostKnown) {
    known_.clear();
  }
  int guesses = guessesNeeded(candidates.count());
  while (!canWin(known_, candidates, guesses)) {
    ++guesses;
  }
  return guesses;
}

std::vector<Range> ExactSearch::bestGuesses(const Candidates& candidates) {
  const auto wins = [&, left = shortestWin(candidates) - 1](Number guess, Hint hint) {
    return canWin(known_, candidates.after(guess, hint), left);
  };
  std::vector<Range> best;
  // Both hints change steadily along a run, and not at all in the gap between two.
  for (Number passed = candidates.span().low; const Run& run : candidates.runs) {
    for (const Range part : {Range{passed, run.numbers.low - 1}, run.numbers}) {
      const Number low = firstWhere(part, [&](Number n) { return wins(n, Hint::Higher); });
      const Number end =
          firstWhere({low, part.high}, [&](Number n) { return !wins(n, Hint::Lower); });
      if (!best.empty() && best.back().high + 1 == low) {
        best.back().high = end - 1;
      } else if (low < end) {
        best.push_back({low, end - 1});
      }
    }
    passed = detail::add(run.numbers.high, 1);
  }
  return best;
}

Number ExactSearch::balancedGuess(const Candidates& candidates) {
  detail::require(!candidates.empty(), "no candidate is left");
  const int guesses = shortestWin(candidates);
  // The steps go +1, -2, +3 and so on.
  Count rank = balanceOf(candidates, guesses);
  for (Count step = 1; !Range{0, candidates.count() - 1}.contains(rank) ||
                       !canWinAmong(known_, candidates, guesses, {rank, rank});
       ++step) {
    rank += step % 2 == 1 ? step : -step;
  }
  return candidates.withRank(rank);
}

}  // namespace guess
