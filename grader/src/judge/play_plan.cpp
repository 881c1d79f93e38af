#include "judge/play_plan.hpp"

#include <iterator>
#include <utility>
#include <vector>

#include "console/strings.hpp"
#include "guess/range.hpp"
#include "options/game.hpp"
#include "os/progress_line.hpp"
#include "plan/game_tree.hpp"
#include "plan/plan.hpp"
#include "play/result.hpp"
#include "play/scheduler.hpp"

namespace guess::grade {
namespace {

// The tree ends at the guess that is one too many.
std::vector<Move> movesInTree(const Result& result, Count tries) {
  std::vector<Move> moves;
  for (const Step& step : result.steps) {
    if (step.move.ordinal - 1 <= tries) {
      moves.push_back(step.move);
    }
  }
  return moves;
}

class Series {
 public:
  Series(const Settings& settings, const Plan& plan, const Machine& machine)
      : settings_(settings),
        plan_(plan),
        scheduler_(settings, machine, std::ssize(plan.games)),
        tree_(settings.range, settings.lies) {}

  Scorecard run() && {
    play(plan_.games);
    scorecard_.sampled = plan_.sampled;
    if (plan_.leadsToWalk) {
      if (scorecard_.failed() == 0) {
        walkTree();
      }
      scorecard_.sampled = !tree_.isComplete();
    }
    scorecard_.programIsRandom = tree_.programIsRandom();
    return std::move(scorecard_);
  }

 private:
  // Each batch of games is chosen from all the results before it, so the jobs make no difference.
  void walkTree() {
    while (tree_.canBeWalked() && !scheduler_.hasGivenUp()) {
      const std::vector<Game> games = tree_.untried(settings_.mostGames() - scorecard_.planned());
      if (games.empty()) {
        return;
      }
      play(games);
    }
  }

  void play(const std::vector<Game>& games) {
    scorecard_.games.insert(scorecard_.games.end(), games.begin(), games.end());
    showProgress();
    scheduler_.play(games, [this](Result result) { keep(std::move(result)); });
  }

  // Results come in the order of the games, so the tree is the same with any --jobs.
  void keep(Result result) {
    if (!result.game.isExtra()) {
      tree_.add(movesInTree(result, settings_.tries()));
    }
    scorecard_.results.push_back(std::move(result));
    showProgress();
  }

  void showProgress() const {
    progress_.show(concat("game ", scorecard_.results.size(), " of ", scorecard_.planned()));
  }

  const Settings& settings_;
  const Plan& plan_;
  Scheduler scheduler_;
  GameTree tree_;
  ProgressLine progress_;
  Scorecard scorecard_;
};

}  // namespace

Scorecard playPlan(const Settings& settings, const Plan& plan, const Machine& machine) {
  return Series(settings, plan, machine).run();
}

Scorecard unplayedScorecard(const Settings& settings) {
  const Plan plan = planGames(settings);
  return {.games = plan.games, .results = {}, .sampled = plan.sampled};
}

}  // namespace guess::grade
