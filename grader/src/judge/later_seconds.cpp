#include "judge/later_seconds.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "judge/play_plan.hpp"
#include "options/game.hpp"
#include "plan/plan.hpp"
#include "play/result.hpp"

namespace guess::grade {
namespace {

// On 1 to 100, 28 first guesses are lucky. Five such seconds in a row come once in 600 gradings.
constexpr int mostLaterSeconds = 4;

bool wasFoundInTime(const Result& game) { return game.found() && game.speed == Verdict::Passed; }

bool hasGuessOffMiddle(const Result* game) {
  return std::any_of(game->steps.begin(), game->steps.end(), [](const Step& step) {
    return !step.guessIsInSpan() || isOffMiddle(step.move.guess, step.before.span);
  });
}

bool haveSameGuesses(const Result& one, const Result& other) {
  return std::equal(one.steps.begin(), one.steps.end(), other.steps.begin(), other.steps.end(),
                    [](const Step& a, const Step& b) { return a.move.guess == b.move.guess; });
}

}  // namespace

void tryInLaterSeconds(Scorecard& scorecard, const Settings& settings, const Machine& machine) {
  // With lies, good play is off the middle too.
  if (settings.lies > 0 || !settings.chosenGames.empty()) {
    return;
  }
  std::vector<Result*> games;
  for (Result& result : scorecard.results) {
    if (result.game.isPlain()) {
      games.push_back(&result);
    }
  }
  const auto allWereInTime = [&games] {
    return std::all_of(games.begin(), games.end(),
                       [](const Result* game) { return wasFoundInTime(*game); });
  };
  if (!allWereInTime() || std::none_of(games.begin(), games.end(), hasGuessOffMiddle)) {
    return;
  }
  // The last are against the devious host, who makes the worst of any guess.
  if (games.size() > deviousGames) {
    games.erase(games.begin(), games.end() - deviousGames);
  }
  Plan plan;
  for (const Result* game : games) {
    plan.games.push_back(game->game);
  }
  for (int second = 1; second <= mostLaterSeconds; ++second) {
    machine.awaitNextSecond();
    const std::vector<Result> later = playPlan(settings, plan, machine).results;
    for (std::size_t i = 0; i < later.size(); ++i) {
      if (!haveSameGuesses(later[i], *games[i])) {
        scorecard.programIsRandom = true;
      }
      if (!wasFoundInTime(later[i])) {
        *games[i] = later[i];
      }
    }
    if (!scorecard.programIsRandom || !allWereInTime()) {
      return;
    }
  }
}

}  // namespace guess::grade
