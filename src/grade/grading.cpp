#include "grade/grading.hpp"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "console/strings.hpp"
#include "grade/options/game.hpp"
#include "grade/plan/game_tree.hpp"
#include "grade/plan/plan.hpp"
#include "grade/play/result.hpp"
#include "grade/play/scheduler.hpp"
#include "grade/progress_line.hpp"
#include "guess/round.hpp"

namespace guess::grade {
namespace {

constexpr Count moreTries = 20;

std::vector<Move> movesOf(const Result& result) {
  std::vector<Move> moves;
  moves.reserve(result.steps.size());
  for (const Step& step : result.steps) {
    moves.push_back(step.move);
  }
  return moves;
}

class Grading {
 public:
  explicit Grading(const Settings& settings)
      : settings_(settings), scheduler_(settings), tree_(settings.range, settings.lies) {}

  Scorecard run() && {
    const Plan plan = planGames(settings_);
    play(plan.games);
    scorecard_.sampled = plan.sampled;
    if (plan.leadsToWalk) {
      if (scorecard_.failed() == 0) {
        walkTree();
      }
      scorecard_.sampled = !tree_.isComplete();
    }
    scorecard_.programIsRandom = tree_.programIsRandom();
    const auto slow =
        std::find_if(scorecard_.results.begin(), scorecard_.results.end(),
                     [](const Result& result) { return result.verdict == Verdict::OutOfTries; });
    if (slow != scorecard_.results.end() && !settings_.csv) {
      lengthen(*slow);
    }
    return std::move(scorecard_);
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
    showProgress();
    scheduler_.play(games, [this](Result result) { keep(std::move(result)); });
  }

  // Results come in the order of the games, so the tree is the same with any --jobs.
  void keep(Result result) {
    if (result.game.kind != Game::Kind::Typo) {
      tree_.add(movesOf(result));
    }
    scorecard_.results.push_back(std::move(result));
    showProgress();
  }

  void showProgress() const {
    progress_.show(concat("game ", scorecard_.results.size(), " of ", scorecard_.planned));
  }

  // The same game with more tries shows whether the program is slow or stuck. Its verdict stands.
  void lengthen(Result& result) {
    Settings generous = settings_;
    generous.givenTries = settings_.tries() + moreTries;
    const Result longer = scheduler_.playOne(result.game, generous);
    std::vector<Move> start = movesOf(longer);
    start.resize(result.steps.size());
    if (start == movesOf(result)) {  // unless the program is random
      result.steps = longer.steps;
    }
  }

  const Settings& settings_;
  Scheduler scheduler_;
  GameTree tree_;
  ProgressLine progress_;
  Scorecard scorecard_;
};

}  // namespace

Scorecard gradeProgram(const Settings& settings) { return Grading(settings).run(); }

Result playAlone(const Game& game, const Settings& settings) {
  return Scheduler(settings).playOne(game, settings);
}

Scorecard unplayedScorecard(const Settings& settings) {
  const Plan plan = planGames(settings);
  return {.results = {}, .planned = std::ssize(plan.games), .sampled = plan.sampled};
}

}  // namespace guess::grade
