#include "grade/scorecard.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <string>
#include <vector>

#include "grade/options/game.hpp"
#include "guess/tally.hpp"

namespace guess::grade {
namespace {

std::vector<const Result*> plainOrElseAll(const std::vector<Result>& results) {
  std::vector<const Result*> all;
  std::vector<const Result*> plain;
  for (const Result& result : results) {
    all.push_back(&result);
    if (result.game.isPlain()) {
      plain.push_back(&result);
    }
  }
  return plain.empty() ? all : plain;
}

}  // namespace

Count Scorecard::passed() const {
  return std::count_if(results.begin(), results.end(),
                       [](const Result& result) { return result.passed(); });
}

Count Scorecard::failed() const { return std::ssize(results) - passed(); }

Count Scorecard::unplayed() const { return planned - std::ssize(results); }

Count Scorecard::worstGuesses() const {
  Count worst = 0;
  for (const Result* result : plainOrElseAll(results)) {
    worst = std::max(worst, result->guesses());
  }
  return worst;
}

double Scorecard::meanGuesses() const {
  Tally all;
  Tally withSecret;
  for (const Result* result : plainOrElseAll(results)) {
    all.addWin(result->guesses(), 0);
    if (result->game.kind == Game::Kind::Secret) {
      withSecret.addWin(result->guesses(), 0);
    }
  }
  return withSecret.wins() > 0 ? withSecret.meanGuesses() : all.meanGuesses();
}

std::vector<FailureCount> Scorecard::failureCounts(
    const std::function<std::string(const Result&)>& kindOf) const {
  std::vector<FailureCount> counts;
  for (const Result& result : results) {
    if (result.passed()) {
      continue;
    }
    const std::string kind = kindOf(result);
    const auto known =
        std::find_if(counts.begin(), counts.end(),
                     [&kind](const FailureCount& count) { return count.kind == kind; });
    if (known == counts.end()) {
      counts.push_back({kind, 1, &result});
    } else {
      ++known->games;
    }
  }
  std::stable_sort(counts.begin(), counts.end(),
                   [](const FailureCount& a, const FailureCount& b) { return a.games > b.games; });
  return counts;
}

}  // namespace guess::grade
