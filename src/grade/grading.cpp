#include "grade/grading.hpp"

#include <iterator>
#include <utility>
#include <vector>

#include "grade/game.hpp"
#include "grade/os/start_failure.hpp"
#include "grade/plan.hpp"
#include "grade/progress_line.hpp"
#include "grade/result.hpp"
#include "grade/scheduler.hpp"

namespace guess::grade {
namespace {

class Grading {
 public:
  Grading(const Settings& settings, Supervisor& supervisor)
      : settings_(settings), scheduler_(settings, supervisor) {}

  Grade run() {
    const Plan plan = planGames(settings_);
    play(plan.games);
    grade_.sampled = plan.sampled;
    // A script whose #! line goes through env does start, and only then fails.
    if (grade_.results.front().guesses == 0) {
      grade_.scriptFault = faultOfScript(settings_.command.front());
    }
    return grade_;
  }

 private:
  void play(const std::vector<Game>& games) {
    grade_.planned += std::ssize(games);
    progress_.show(std::ssize(grade_.results), grade_.planned);
    scheduler_.play(games, [this](const Result& result) { keep(result); });
  }

  void keep(Result result) {
    const bool isFirstFailure = !result.passed() && !scheduler_.hasFailure();
    if (!isFirstFailure && settings_.chosenGames.empty()) {
      result.story = {};
    }
    grade_.results.push_back(std::move(result));
    progress_.show(std::ssize(grade_.results), grade_.planned);
  }

  const Settings& settings_;
  Scheduler scheduler_;
  ProgressLine progress_;
  Grade grade_;
};

}  // namespace

Grade gradeSolver(const Settings& settings, Supervisor& supervisor) {
  return Grading(settings, supervisor).run();
}

}  // namespace guess::grade
