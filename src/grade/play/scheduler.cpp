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

#include "grade/play/games.hpp"
#include "grade/play/processes.hpp"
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
  const bool endedBadly = result.stop.hasEnded() && !result.stop.exitedWell();
  return result.stalled() || (endedBadly && !result.passed());
}

}  // namespace

// A game is played again even with one job, so that the verdict is the same with any number.
// Only a lone game has nobody to blame.
Scheduler::Scheduler(const Settings& settings)
    : settings_(settings),
      jobs_(jobsFor(settings)),
      mayPlayAgain_(settings.chosenGames.size() != 1) {}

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
      stalls_ += result->stalled() ? 1 : 0;
      take(std::move(*result));
      games = games.subspan(1);
    }
  }
}

Result Scheduler::playOne(const Game& game, const Settings& settings) {
  Result result = settings.programTalks()
                      ? playTalker(game, settings, *startTalker(settings, waitsUnseen_))
                      : playBot(game, settings, *startBot(settings));
  // Thousands of results are kept.
  for (std::string* text : {&result.lastTurn, &result.wastedTurn}) {
    *text = withoutMiddle(*text);
    text->shrink_to_fit();
  }
  return result;
}

bool Scheduler::hasGivenUp() const { return stalls_ == mostStalls; }

// Keeps the next few games running meanwhile. Gives nothing if the system cannot run so many.
std::optional<Result> Scheduler::resultOfFirst(std::span<const Game> games) {
  try {
    while (std::ssize(running_) < jobs_ && running_.size() < games.size()) {
      // One job needs no thread: its game is played when the result is asked for.
      const std::launch when = jobs_ == 1 ? std::launch::deferred : std::launch::async;
      const Game& game = games[running_.size()];
      running_.push_back(std::async(when, [this, game] { return playOne(game, settings_); }));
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
