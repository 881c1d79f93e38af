#include "play/scheduler.hpp"

#include <algorithm>
#include <functional>
#include <future>
#include <iterator>
#include <memory>
#include <optional>
#include <span>
#include <system_error>
#include <thread>
#include <utility>

#include "play/machine.hpp"
#include "text/quoting.hpp"
#include "text/screen.hpp"

namespace guess::grade {
namespace {

constexpr int mostStalls = 3;
// Each takes three file descriptors, and macOS allows a program 256.
constexpr Count mostJobsEver = 64;
// A program that sleeps needs no core, but it does need memory.
constexpr Count mostJobsForSleeper = 32;

// Its speed is left out, since no other game can make a search slow.
bool goesTheSameWay(const Result& one, const Result& other) {
  return one.search == other.search && one.ending == other.ending && one.count == other.count &&
         one.stalled() == other.stalled() && one.stop.endedBadly() == other.stop.endedBadly();
}

bool isOnlySlow(Result result) {
  result.speed = Verdict::Passed;
  return !result.failed();
}

}  // namespace

// A game is played again even with one job, so that the verdict is the same with any number.
// Only a lone game has nobody to blame.
Scheduler::Scheduler(const Settings& settings, const Machine& machine, Count games)
    : settings_(settings), machine_(machine), mostJobs_(mostJobsEver), mayPlayAgain_(games > 1) {}

void Scheduler::play(std::span<const Game> games, const std::function<void(Result)>& take) {
  while (!games.empty() && !hasGivenUp()) {
    std::optional<Result> result = resultOfFirst(games);
    if (!result) {
      continue;
    }
    if (mayPlayAgain_ && mayBeFaultOfOthers(*result)) {
      result = playAgainAlone(*result);
    }
    countStall(*result);
    take(std::move(*result));
    games = games.subspan(1);
  }
}

Count Scheduler::jobs() const {
  static const Count cores = std::max(std::thread::hardware_concurrency(), 1U);
  const Count toFillCores = cores * static_cast<Count>(copiesPerCore_);
  const Count usual = std::max(cores, std::min(toFillCores, mostJobsForSleeper));
  return std::min(settings_.jobs.value_or(usual), mostJobs_);
}

// A bot's wrong guess always stands, as it does on Kattis.
bool Scheduler::mayBeFaultOfOthers(const Result& result) const {
  const bool mayBeForgiven =
      settings_.programTalks() || result.stalled() || result.stop.endedBadly();
  return result.failed() && !isOnlySlow(result) && mayBeForgiven &&
         std::none_of(provenFailures_.begin(), provenFailures_.end(),
                      [&result](const Result& proven) { return goesTheSameWay(proven, result); });
}

Result Scheduler::playAgainAlone(const Result& first) {
  for (const std::future<Result>& other : running_) {
    other.wait();
  }
  machine_.restoreFolder();
  Result second = playOne(first.game, until_);
  second.firstAttempt = std::make_shared<Result>(first);
  if (goesTheSameWay(first, second)) {
    provenFailures_.push_back(second);
    return first.speed == Verdict::TooSlow ? first : second;  // or luck could make it quick
  }
  mayPlayAgain_ = false;
  startAfresh(1);
  return second;
}

Result Scheduler::playOne(const Game& game, Until until) {
  const std::unique_ptr<Program> program = machine_.start(settings_, waitsUnseen_);
  Result result = settings_.programTalks() ? playTalker(game, settings_, *program, until)
                                           : playBot(game, settings_, *program, until);
  if (!result.stalled()) {
    copiesPerCore_ = std::max<double>(copiesPerCore_, program->copiesPerCore());
  }
  // Thousands of results are kept, and a scratch folder means nothing to their reader.
  result.lastWords = withoutMiddle(withoutPath(settings_.folder, result.lastWords));
  result.lastWords.shrink_to_fit();
  result.transcript.hidePath(settings_.folder);
  if (result.lastQuestion) {
    result.lastQuestion->words = withoutPath(settings_.folder, result.lastQuestion->words);
  }
  return result;
}

bool Scheduler::hasGivenUp() const { return stallsInSearch_ == mostStalls; }

// The extra games are few, and should not keep the gaps from being played.
void Scheduler::countStall(const Result& result) {
  if (!result.stalled() || result.game.isExtra()) {
    return;
  }
  if (!result.found()) {
    ++stallsInSearch_;
  } else if (++stallsAtEnd_ == mostStalls) {
    until_ = Until::RightGuess;
    startAfresh(mostJobs_);  // or it would depend on the jobs which games were heard out
  }
}

// Keeps the next few games running meanwhile. If the system cannot run so many, it halves their
// number and gives nothing.
std::optional<Result> Scheduler::resultOfFirst(std::span<const Game> games) {
  const Count wanted = jobs();
  try {
    while (std::ssize(running_) < wanted && running_.size() < games.size()) {
      // One job needs no thread: its game is played when the result is asked for.
      const std::launch when = wanted == 1 ? std::launch::deferred : std::launch::async;
      const Game& game = games[running_.size()];
      running_.push_back(
          std::async(when, [this, game, until = until_] { return playOne(game, until); }));
    }
    Result result = running_.front().get();
    running_.pop_front();
    return result;
  } catch (const std::system_error&) {
    if (wanted == 1) {
      throw;
    }
    startAfresh(wanted / 2);
    return std::nullopt;
  }
}

void Scheduler::startAfresh(Count mostJobs) {
  running_.clear();  // waits for those games to end
  mostJobs_ = mostJobs;
}

}  // namespace guess::grade
