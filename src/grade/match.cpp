#include "grade/match.hpp"

#include <chrono>
#include <memory>
#include <optional>

#include "grade/bot_dialect.hpp"
#include "guess/guess_game.hpp"

namespace guess::grade {
namespace {

// A solver whose failure is to be shown gets this long to finish what it was writing.
// Killed at once, it would leave a different report each time.
constexpr std::chrono::milliseconds timeForLastWords{100};

}  // namespace

Match::Match(const Game& game, const Settings& settings, Supervisor& supervisor)
    : settings_(settings),
      supervisor_(supervisor),
      dialect_(std::make_unique<BotDialect>()),
      referee_(game, settings),
      solver_(settings.command),
      deadline_(supervisor.now() + settings.timeout) {}

void Match::advance(bool mayBeShown) {
  // The clock comes first: what a solver does after its time does not count.
  const Duration timeLeft = deadline_ - supervisor_.now();
  if (timeLeft <= Duration::zero()) {
    referee_.seeTimeout(watch_ ? watch_->activity() : Activity::Unknown);
    finish();
    return;
  }
  if (timeLeft < settings_.timeout / 4 && !watch_ && !referee_.decided()) {
    watch_.emplace(solver_.id());
  }

  const bool wasDecided = referee_.decided();
  listen();
  if (solver_.exit()) {
    referee_.seeExit(*solver_.exit());
    finish();
  } else if (referee_.decided() && !mayBeShown) {
    finish();
  } else if (referee_.decided() && !wasDecided) {
    deadline_ = supervisor_.now() + timeForLastWords;
  }
}

void Match::listen() {
  dialect_->log().add(solver_.takeErrors());
  for (const char byte : solver_.takeOutput()) {
    answer(dialect_->hear(byte));
  }
  if (solver_.outputEnded()) {
    answer(dialect_->hearEnd());
  }
  if (referee_.found()) {
    solver_.endInput();
  }
}

void Match::answer(const std::optional<Move>& move) {
  if (!move) {
    return;
  }
  // The devious host can think for a while, and that is not the solver's time.
  const Duration asked = supervisor_.now();
  const std::optional<Hint> hint = referee_.answer(*move);
  if (hint) {
    deadline_ += supervisor_.now() - asked;
    solver_.send(dialect_->reply(*hint));
  }
}

void Match::finish() {
  solver_.stop();
  dialect_->log().add(solver_.takeErrors());
  result_ = referee_.result();
  result_->story.leftover = dialect_->leftover();
  result_->story.log = dialect_->log();
}

}  // namespace guess::grade
