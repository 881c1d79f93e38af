#include "grade/grading.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <iterator>
#include <list>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include "grade/bot_dialect.hpp"
#include "grade/os/process.hpp"
#include "grade/referee.hpp"
#include "guess/range.hpp"

namespace guess::grade {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

constexpr int mostTimeouts = 3;
// Each takes three file descriptors, and macOS allows a program 256.
constexpr Count mostJobs = 64;
constexpr milliseconds tick{10};
// A solver whose failure is to be shown gets this long to finish what it was writing.
// Killed at once, it would leave a different report each time.
constexpr milliseconds lastWords{100};

// A game in progress.
class Match {
 public:
  Match(std::size_t index, Game game, const Settings& settings)
      : index_(index),
        referee_(game, settings),
        solver_(settings.command),
        timeLeft_(settings.timeout) {}

  [[nodiscard]] std::size_t index() const { return index_; }
  [[nodiscard]] Process& solver() { return solver_; }

  // Passes on what has happened, and gives the result once the game is over.
  std::optional<Result> advance(Clock::duration elapsed, bool mayBeShown) {
    keepEndOfStderr();
    const bool wasDecided = referee_.decided();
    for (const char byte : solver_.takeOutput()) {
      answer(dialect_.hear(byte));
    }
    if (solver_.outputEnded()) {
      answer(dialect_.hearEnd());
    }
    if (referee_.found()) {
      solver_.endInput();
    }
    timeLeft_ -= elapsed;
    if (referee_.decided() && !wasDecided) {
      timeLeft_ = mayBeShown ? lastWords : milliseconds::zero();
    }

    if (const auto exit = solver_.exit()) {
      referee_.seeExit(*exit);
    } else if (timeLeft_ <= Clock::duration::zero()) {
      referee_.seeTimeout();
      solver_.stop();
    } else {
      return std::nullopt;
    }
    keepEndOfStderr();
    Result result = referee_.result();
    result.story.leftover = dialect_.leftover();
    result.story.endOfStderr = endOfStderr_;
    return result;
  }

 private:
  void answer(const std::optional<Move>& move) {
    if (!move) {
      return;
    }
    if (const std::optional<Hint> hint = referee_.answer(*move)) {
      solver_.send(dialect_.reply(*hint));
    }
  }

  void keepEndOfStderr() {
    endOfStderr_ += solver_.takeErrors();
    endOfStderr_.erase(0, endOfStderr_.size() - std::min<std::size_t>(endOfStderr_.size(), 1024));
  }

  std::string endOfStderr_;
  std::size_t index_;
  BotDialect dialect_;
  Referee referee_;
  Process solver_;
  Clock::duration timeLeft_;
};

class Grading {
 public:
  Grading(const std::vector<Game>& plan, const Settings& settings, Supervisor& supervisor,
          const Progress& progress)
      : plan_(plan),
        settings_(settings),
        progress_(progress),
        supervisor_(supervisor),
        results_(plan.size()),
        firstFailure_(plan.size()) {}

  std::vector<Result> run() {
    const Count cores = std::max(std::thread::hardware_concurrency(), 1U);
    const Count jobs = std::min(settings_.jobs.value_or(cores), mostJobs);
    std::vector<Result> inOrder;
    for (std::size_t index = 0; index < plan_.size() && timeouts_ < mostTimeouts; ++index) {
      if (!results_[index]) {
        play(index, plan_.size(), jobs);
      }
      if (jobs > cores && results_[index]->timedOut()) {
        play(index, index + 1, 1);  // again, alone, since it may only have waited for a core
      }
      inOrder.push_back(std::move(*results_[index]));
      timeouts_ += inOrder.back().timedOut() ? 1 : 0;
    }
    return inOrder;
  }

 private:
  // Starts games in order until there are too many timeouts, and finishes all that it starts.
  void play(std::size_t next, std::size_t end, Count jobs) {
    std::list<Match> matches;
    int timeouts = timeouts_;
    auto before = Clock::now();
    do {
      for (; next < end && timeouts < mostTimeouts && std::ssize(matches) < jobs; ++next) {
        matches.emplace_back(next, plan_[next], settings_);
        progress_(next + 1);
      }
      waitFor(matches);
      // A long gap means that we were busy or suspended, which is not the solver's time.
      const auto now = Clock::now();
      const auto elapsed = std::min<Clock::duration>(now - std::exchange(before, now), 2 * tick);
      matches.remove_if([&](Match& match) {
        auto result = match.advance(elapsed, match.index() < firstFailure_);
        if (result) {
          timeouts += result->timedOut() ? 1 : 0;
          keep(match.index(), *result);
        }
        return result.has_value();
      });
    } while (!matches.empty() || (next < end && timeouts < mostTimeouts));
  }

  void waitFor(std::list<Match>& matches) {
    std::vector<Process*> solvers;
    solvers.reserve(matches.size());
    for (Match& match : matches) {
      solvers.push_back(&match.solver());
    }
    supervisor_.wait(solvers, tick);
  }

  void keep(std::size_t index, const Result& result) {
    const bool mayBeShown = index < firstFailure_ && (!result.passed() || plan_.size() == 1);
    results_[index] = Result{result.game, result.verdict, result.guesses, result.secret,
                             mayBeShown ? result.story : Story{}};
    if (mayBeShown && !result.timedOut()) {  // a timeout may yet be overturned
      firstFailure_ = index;
    }
  }

  const std::vector<Game>& plan_;
  const Settings& settings_;
  const Progress& progress_;
  Supervisor& supervisor_;
  std::vector<std::optional<Result>> results_;
  std::size_t firstFailure_;
  int timeouts_ = 0;
};

}  // namespace

std::vector<Result> playGames(const std::vector<Game>& plan, const Settings& settings,
                              Supervisor& supervisor, const Progress& progress) {
  return Grading(plan, settings, supervisor, progress).run();
}

}  // namespace guess::grade
