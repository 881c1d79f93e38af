#include "grade/play/scheduler.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <functional>
#include <iterator>
#include <thread>
#include <vector>

namespace guess::grade {
namespace {

constexpr int mostTimeouts = 3;
// Each takes three file descriptors, and macOS allows a program 256.
constexpr Count mostJobs = 64;
// Bounds the memory for results that wait behind a slow game.
constexpr std::size_t mostMatches = 256;
// How often the matches look at the clock while nothing happens.
constexpr std::chrono::milliseconds tick{10};

Count jobsFor(const Settings& settings) {
  const Count cores = std::max(std::thread::hardware_concurrency(), 1U);
  return std::min(settings.jobs.value_or(cores), mostJobs);
}

}  // namespace

// A timeout is forgiven even with one job, so that the verdict is the same with any number.
// Only a lone game has nobody to blame.
Scheduler::Scheduler(const Settings& settings, Supervisor& supervisor)
    : settings_(settings),
      supervisor_(supervisor),
      jobs_(jobsFor(settings)),
      forgivesTimeout_(settings.chosenGames.size() != 1) {}

void Scheduler::play(const std::vector<Game>& games,
                     const std::function<void(const Result&)>& take) {
  std::size_t done = 0;
  while (done < games.size() && !hasGivenUp()) {
    const std::size_t next = done + matches_.size();
    const std::vector<Process*> running = runningSolvers();
    const bool hasRoom = std::ssize(running) < jobs_ && matches_.size() < mostMatches;

    if (!matches_.empty() && matches_.front().result()) {
      const Result& result = *matches_.front().result();
      if (result.timedOut() && forgivesTimeout_) {
        forgivesTimeout_ = false;
        jobs_ = 1;
        matches_.clear();
      } else {
        take(result);
        note(result);
        matches_.pop_front();
        ++done;
      }
    } else if (next < games.size() && hasRoom) {
      matches_.emplace_back(games[next], settings_, supervisor_);
    } else {
      supervisor_.wait(running, tick);
      advanceMatches();
    }
  }
}

bool Scheduler::hasGivenUp() const { return timeouts_ == mostTimeouts; }

void Scheduler::note(const Result& result) {
  if (result.timedOut()) {
    ++timeouts_;
  }
  if (!result.passed()) {
    hasFailure_ = true;
  }
}

std::vector<Process*> Scheduler::runningSolvers() {
  std::vector<Process*> solvers;
  for (Match& match : matches_) {
    if (!match.result()) {
      solvers.push_back(&match.solver());
    }
  }
  return solvers;
}

void Scheduler::advanceMatches() {
  // The report shows every game that was chosen, or else only the first failure.
  const bool mayBeShown = !settings_.chosenGames.empty() || !hasFailure_;
  for (Match& match : matches_) {
    if (!match.result()) {
      match.advance(mayBeShown);
    }
  }
}

}  // namespace guess::grade
