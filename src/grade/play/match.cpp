#include "grade/play/match.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "grade/play/bot_dialect.hpp"
#include "grade/play/talk_dialect.hpp"
#include "guess/guess_game.hpp"

namespace guess::grade {
namespace {

// A solver whose failure is to be shown gets this long to finish what it was writing.
// Killed at once, it would leave a different report each time.
constexpr std::chrono::milliseconds timeForLastWords{100};

// After "Is it 5", only a pause tells that no 0 is coming.
constexpr std::chrono::milliseconds pauseThatEndsMove{500};

std::unique_ptr<Dialect> dialectFor(const Settings& settings) {
  if (settings.prompt) {
    return std::make_unique<TalkDialect>(*settings.prompt, settings.replies());
  }
  return std::make_unique<BotDialect>();
}

}  // namespace

Match::Match(const Game& game, const Settings& settings, Supervisor& supervisor)
    : settings_(settings),
      supervisor_(supervisor),
      dialect_(dialectFor(settings)),
      referee_(game, settings),
      solver_(settings.command, settings.prompt ? Connection::Terminal : Connection::Pipes),
      deadline_(supervisor.now() + settings.timeout) {}

void Match::advance(bool mayBeShown) {
  // The clock comes first: what a solver does after its time does not count.
  const Duration now = isInPause() ? lastHeard_ : supervisor_.now();
  const Duration timeLeft = deadline_ - now;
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
  const std::string output = solver_.takeOutput();
  if (!output.empty()) {
    lastHeard_ = supervisor_.now();
  }
  for (const char byte : output) {
    answer(dialect_->hear(byte));
  }
  if (solver_.outputEnded()) {
    answer(dialect_->hearEnd());
  } else if (isInPause()) {
    awaitRestOfMove();
  }
  if (referee_.found()) {
    solver_.endInput();
  }
}

// While the grader waits to see whether a number goes on, the solver's clock stands still.
bool Match::isInPause() const { return dialect_->mayBeComplete() && !referee_.decided(); }

void Match::awaitRestOfMove() {
  const Duration pause = supervisor_.now() - lastHeard_;
  if (solver_.waitsForInput() || pause >= pauseThatEndsMove) {
    deadline_ += pause;
    answer(dialect_->hearEnd());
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
