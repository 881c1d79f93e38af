#include "grade/grading.hpp"

#include <iterator>
#include <utility>
#include <vector>

#include "grade/options/game.hpp"
#include "grade/plan/game_tree.hpp"
#include "grade/plan/plan.hpp"
#include "grade/play/result.hpp"
#include "grade/play/scheduler.hpp"
#include "grade/progress_line.hpp"
#include "guess/guess_game.hpp"

namespace guess::grade {
namespace {

class Grading {
 public:
  explicit Grading(const Settings& settings)
      : settings_(settings), scheduler_(settings), tree_(settings.range, settings.lies) {}

  Scorecard run() {
    const Plan plan = planGames(settings_);
    play(plan.games);
    scorecard_.sampled = plan.sampled;
    if (plan.leadsToWalk) {
      if (!scheduler_.hasFailure()) {
        walkTree();
      }
      scorecard_.sampled = !tree_.isComplete();
    }
    scorecard_.solverIsRandom = tree_.solverIsRandom();
    return scorecard_;
  }

 private:
  // Each batch of games is chosen from all the results before it, so the jobs make no difference.
  void walkTree() {
    while (tree_.canBeWalked() && !scheduler_.hasGivenUp()) {
      const std::vector<Game> games = tree_.untried(settings_.mostGames() - scorecard_.planned);
      if (games.empty()) {
        return;
      }
      play(games);
    }
  }

  void play(const std::vector<Game>& games) {
    scorecard_.planned += std::ssize(games);
    progress_.show(std::ssize(scorecard_.results), scorecard_.planned);
    scheduler_.play(games, [this](const Result& result) { keep(result); });
  }

  // This relies on the scheduler to hand back results in the order of the games, and to count a
  // failure only afterwards. So the tree and the first failure are the same with any --jobs.
  void keep(Result result) {
    if (result.game.kind != Game::Kind::Typo) {
      tree_.add(result.story.turns);
    }
    const bool isFirstFailure = !result.passed() && !scheduler_.hasFailure();
    if (!isFirstFailure && settings_.chosenGames.empty()) {
      result.story = {};
      result.game.script = std::vector<Hint>();
    }
    scorecard_.results.push_back(std::move(result));
    progress_.show(std::ssize(scorecard_.results), scorecard_.planned);
  }

  const Settings& settings_;
  Scheduler scheduler_;
  GameTree tree_;
  ProgressLine progress_;
  Scorecard scorecard_;
};

}  // namespace

Scorecard gradeSolver(const Settings& settings) { return Grading(settings).run(); }

Scorecard unplayedScorecard(const Settings& settings) {
  const Plan plan = planGames(settings);
  return {.results = {}, .planned = std::ssize(plan.games), .sampled = plan.sampled};
}

}  // namespace guess::grade
