#include "judge/scorecard.hpp"

#include <algorithm>
#include <vector>

#include "guess/tally.hpp"
#include "options/game.hpp"

namespace guess::grade {
namespace {

std::vector<const Result*> plainOrElseAll(const std::vector<Result>& results) {
  std::vector<const Result*> all;
  std::vector<const Result*> plain;
  for (const Result& result : results) {
    if (result.search != Verdict::Passed) {
      continue;
    }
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

Count Scorecard::failed() const {
  return std::count_if(results.begin(), results.end(),
                       [](const Result& result) { return result.failed(); });
}

bool Scorecard::neverGuessed() const {
  return std::all_of(results.begin(), results.end(), [](const Result& result) {
    return result.search == Verdict::NoGuess && result.guesses() == 0;
  });
}

bool Scorecard::foundUnderHalf() const {
  Count played = 0;
  Count found = 0;
  for (const Result& result : results) {
    if (result.game.kind == Game::Kind::Secret) {
      ++played;
      found += result.found() ? 1 : 0;
    }
  }
  return 2 * found < played;
}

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

}  // namespace guess::grade
