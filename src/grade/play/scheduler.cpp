#include "grade/play/scheduler.hpp"

#include <algorithm>
#include <functional>
#include <future>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <system_error>
#include <thread>
#include <utility>

#include "grade/play/processes.hpp"
#include "grade/text/quoting.hpp"
#include "grade/text/screen.hpp"

namespace guess::grade {
namespace {

constexpr int mostStalls = 3;
// Each takes three file descriptors, and macOS allows a program 256.
constexpr Count mostJobs = 64;

Count jobsFor(const Settings& settings) {
  const Count cores = std::max(std::thread::hardware_concurrency(), 1U);
  return std::min(settings.jobs.value_or(cores), mostJobs);
}

bool mayBeFaultOfOthers(const Result& result) {
  return result.stalled() || (result.stop.endedBadly() && result.failed());
}

}  // namespace

// A game is played again even with one job, so that the verdict is the same with any number.
// Only a lone game has nobody to blame.
Scheduler::Scheduler(const Settings& settings, Count games)
    : settings_(settings), jobs_(jobsFor(settings)), mayPlayAgain_(games > 1) {}

void Scheduler::play(std::span<const Game> games, const std::function<void(Result)>& take) {
  std::optional<Stop> firstAttempt;
  while (!games.empty() && !hasGivenUp()) {
    std::optional<Result> result = resultOfFirst(games);
    if (!result) {
      startAfresh(jobs_ / 2);
    } else if (mayPlayAgain_ && mayBeFaultOfOthers(*result)) {
      mayPlayAgain_ = false;
      firstAttempt = result->stop;
      startAfresh(1);
    } else {
      result->firstAttempt = std::exchange(firstAttempt, std::nullopt);
      countStall(*result);
      take(std::move(*result));
      games = games.subspan(1);
    }
  }
}

Result Scheduler::playOne(const Game& game, Until until) {
  Result result = settings_.programTalks()
                      ? playTalker(game, settings_, *startTalker(settings_, waitsUnseen_), until)
                      : playBot(game, settings_, *startBot(settings_), until);
  // Thousands of results are kept, and a scratch folder means nothing to their reader.
  for (std::string* text : {&result.lastWords, &result.wastedTurn}) {
    *text = withoutMiddle(withoutPath(settings_.folder, *text));
    text->shrink_to_fit();
  }
  if (result.lastQuestion) {
    result.lastQuestion = withoutPath(settings_.folder, *result.lastQuestion);
  }
  return result;
}

bool Scheduler::hasGivenUp() const { return stallsInSearch_ == mostStalls; }

// There are only two games with a typo, and they should not keep the gaps from being played.
void Scheduler::countStall(const Result& result) {
  if (!result.stalled() || result.game.kind == Game::Kind::Typo) {
    return;
  }
  if (!result.found()) {
    ++stallsInSearch_;
  } else if (++stallsAtEnd_ == mostStalls) {
    startAfresh(jobs_);  // or it would depend on the jobs which games were heard out
  }
}

// Keeps the next few games running meanwhile. Gives nothing if the system cannot run so many.
std::optional<Result> Scheduler::resultOfFirst(std::span<const Game> games) {
  const Until until = stallsAtEnd_ < mostStalls ? Until::End : Until::RightGuess;
  try {
    while (std::ssize(running_) < jobs_ && running_.size() < games.size()) {
      // One job needs no thread: its game is played when the result is asked for.
      const std::launch when = jobs_ == 1 ? std::launch::deferred : std::launch::async;
      const Game& game = games[running_.size()];
      running_.push_back(std::async(when, [this, game, until] { return playOne(game, until); }));
    }
    Result result = running_.front().get();
    running_.pop_front();
    return result;
  } catch (const std::system_error&) {
    if (jobs_ == 1) {
      throw;
    }
    return std::nullopt;
  }
}

void Scheduler::startAfresh(Count jobs) {
  running_.clear();  // waits for those games to end
  jobs_ = jobs;
}

}  // namespace guess::grade
