#include "grade/scorecard.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <vector>

#include "grade/options/game.hpp"
#include "guess/tally.hpp"

namespace guess::grade {
namespace {

std::vector<const Result*> honestOrElseAll(const std::vector<Result>& results) {
  std::vector<const Result*> all;
  std::vector<const Result*> honest;
  for (const Result& result : results) {
    all.push_back(&result);
    if (result.game.kind != Game::Kind::Cheating && result.game.kind != Game::Kind::Typo) {
      honest.push_back(&result);
    }
  }
  return honest.empty() ? all : honest;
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
  for (const Result* result : honestOrElseAll(results)) {
    worst = std::max(worst, result->guesses);
  }
  return worst;
}

double Scorecard::meanGuesses() const {
  Tally all;
  Tally withSecret;
  for (const Result* result : honestOrElseAll(results)) {
    all.addWin(result->guesses, 0);
    if (result->game.kind == Game::Kind::Secret) {
      withSecret.addWin(result->guesses, 0);
    }
  }
  return withSecret.wins() > 0 ? withSecret.meanGuesses() : all.meanGuesses();
}

std::vector<FailureCount> Scorecard::failureCounts() const {
  std::map<Verdict, Count> byVerdict;
  for (const Result& result : results) {
    if (!result.passed()) {
      ++byVerdict[result.verdict];
    }
  }
  std::vector<FailureCount> counts;
  counts.reserve(byVerdict.size());
  for (const auto& [verdict, games] : byVerdict) {
    counts.push_back({verdict, games});
  }
  std::stable_sort(counts.begin(), counts.end(),
                   [](FailureCount a, FailureCount b) { return a.games > b.games; });
  return counts;
}

}  // namespace guess::grade
