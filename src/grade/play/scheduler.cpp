#include "grade/play/scheduler.hpp"

#include <algorithm>
#include <functional>
#include <future>
#include <iterator>
#include <optional>
#include <span>
#include <system_error>
#include <thread>
#include <utility>

#include "grade/play/play_game.hpp"

namespace guess::grade {
namespace {

constexpr int mostTimeouts = 3;
// Each takes three file descriptors, and macOS allows a program 256.
constexpr Count mostJobs = 64;

Count jobsFor(const Settings& settings) {
  const Count cores = std::max(std::thread::hardware_concurrency(), 1U);
  return std::min(settings.jobs.value_or(cores), mostJobs);
}

}  // namespace

// A timeout is forgiven even with one job, so that the verdict is the same with any number.
// Only a lone game has nobody to blame.
Scheduler::Scheduler(const Settings& settings)
    : settings_(settings),
      jobs_(jobsFor(settings)),
      forgivesTimeout_(settings.chosenGames.size() != 1) {}

void Scheduler::play(std::span<const Game> games, const std::function<void(const Result&)>& take) {
  bool isSecondTry = false;
  while (!games.empty() && !hasGivenUp()) {
    std::optional<Result> result = resultOfFirst(games);
    if (!result) {
      startAfresh(jobs_ / 2);
    } else if (result->timedOut() && forgivesTimeout_) {
      forgivesTimeout_ = false;
      isSecondTry = true;
      startAfresh(1);
    } else {
      result->forgiven.timeout = std::exchange(isSecondTry, false);
      take(*result);
      timeouts_ += result->timedOut() ? 1 : 0;
      hasFailure_ = hasFailure_ || !result->passed();
      games = games.subspan(1);
    }
  }
}

bool Scheduler::hasGivenUp() const { return timeouts_ == mostTimeouts; }

// Keeps the next few games running meanwhile. Gives nothing if the system cannot run so many.
std::optional<Result> Scheduler::resultOfFirst(std::span<const Game> games) {
  try {
    while (std::ssize(running_) < jobs_ && running_.size() < games.size()) {
      running_.push_back(start(games[running_.size()]));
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

std::future<Result> Scheduler::start(const Game& game) const {
  // The report shows every game that was chosen, or else only the first failure.
  const bool mayBeShown = !settings_.csv && (!settings_.chosenGames.empty() || !hasFailure_);
  // One job needs no thread: its game is played when the result is asked for.
  const std::launch when = jobs_ == 1 ? std::launch::deferred : std::launch::async;
  return std::async(when, playGame, game, std::cref(settings_),
                    mayBeShown ? Showing::Possible : Showing::RuledOut);
}

void Scheduler::startAfresh(Count jobs) {
  running_.clear();  // waits for those games to end
  jobs_ = jobs;
}

}  // namespace guess::grade
