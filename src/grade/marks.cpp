#include "grade/marks.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

#include "grade/options/game.hpp"
#include "grade/plan/plan.hpp"
#include "grade/play/result.hpp"

namespace guess::grade {
namespace {

Mark markIf(bool earned) { return earned ? Mark::Yes : Mark::No; }

bool isTypo(const Game& game) { return game.kind == Game::Kind::Typo; }
bool isPlain(const Game& game) { return game.isPlain(); }
bool hasCheating(const Game& game) { return game.kind == Game::Kind::Gap; }

// How a game ends once its secret is found has marks of its own. One that was not played is lost.
Mark markForWinning(bool (*isOfKind)(const Game&), const Scorecard& scorecard, const Plan& plan) {
  const Count planned = std::count_if(plan.games.begin(), plan.games.end(), isOfKind);
  Count won = 0;
  for (const Result& result : scorecard.results) {
    if (isOfKind(result.game)) {
      if (!result.found && !result.passed()) {
        return Mark::No;
      }
      ++won;
    }
  }
  return planned == 0 ? Mark::NotAsked : markIf(won >= planned);
}

bool endsWell(const Result& result) {
  return result.passed() || result.verdict == Verdict::NoCount ||
         result.verdict == Verdict::WrongCount;
}

}  // namespace

Settings withTriesToFind(Settings sheet) {
  sheet.givenTries = std::max(sheet.tries(), std::min<Count>(sheet.range.size(), 1000));
  return sheet;
}

Marks marksFor(const Scorecard& scorecard, const Settings& sheet) {
  const Plan plan = planGames(sheet);
  Marks marks{.finds = markForWinning(isPlain, scorecard, plan),
              .cheat = markForWinning(hasCheating, scorecard, plan),
              .typo = markForWinning(isTypo, scorecard, plan)};

  Count played = 0;
  Count found = 0;
  bool alwaysEndsWell = true;
  bool alwaysCountsRight = true;
  for (const Result& result : scorecard.results) {
    played += result.game.isPlain() ? 1 : 0;
    if (result.found && result.game.isPlain()) {
      ++found;
      marks.worst = std::max(marks.worst.value_or(0), result.guesses());
    }
    alwaysEndsWell = alwaysEndsWell && (!result.found || endsWell(result));
    alwaysCountsRight = alwaysCountsRight && !result.miscounted;
  }
  const bool foundEnough = found > 0 && 2 * found >= played;
  marks.quick = markIf(foundEnough && marks.worst <= sheet.tries());
  marks.ends = markIf(foundEnough && alwaysEndsWell);
  if (!sheet.talk.counts.empty()) {
    marks.count = markIf(foundEnough && alwaysCountsRight);
  }
  return marks;
}

Scorecard heldToTries(Scorecard scorecard, const Settings& sheet) {
  for (Result& result : scorecard.results) {
    if (result.game.isPlain() && result.guesses() > sheet.tries()) {
      result.verdict = Verdict::OutOfTries;
    }
  }
  return scorecard;
}

}  // namespace guess::grade
