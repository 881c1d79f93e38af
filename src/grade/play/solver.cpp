#include "grade/play/solver.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>

#include "console/line.hpp"
#include "grade/play/bot_dialect.hpp"
#include "grade/play/talk_dialect.hpp"
#include "guess/guess_game.hpp"

namespace guess::grade {
namespace {

using namespace std::chrono_literals;

// Silent for so long after words that ask, a program counts as waiting, even if not seen to read.
constexpr Duration longSilence = 500ms;
// To print the rest of a prompt, for a program that is not seen to read.
constexpr Duration timeToFinishAsking = 1ms;
// The same where no later guess would cancel a question in that rest, as in "and press Enter:".
constexpr Duration timeToFinishLastPrompt = 100ms;
// To take what is typed, for a program that was waiting for it.
constexpr Duration timeToTakeInput = 300ms;
// Beyond the timeout, so that a sleep of just that length is no race.
constexpr Duration timeToWake = 100ms;

std::unique_ptr<Dialect> dialectFor(const Settings& settings) {
  if (settings.solverTalks()) {
    return std::make_unique<TalkDialect>(settings.talk);
  }
  return std::make_unique<BotDialect>();
}

}  // namespace

Solver::Solver(const Settings& settings)
    : settings_(settings),
      dialect_(dialectFor(settings)),
      child_(settings.command, settings.solverTalks() ? Connection::Terminal : Connection::Pipes),
      clock_(settings.timeout) {}

Move Solver::listen(Until until) {
  Move move = hearMove(until);
  movedAt_ = child_.age();
  if (const auto* question = std::get_if<Question>(&move)) {
    hearPromptOut(timeToFinishAsking);
    type(question->reply);
  }
  return move;
}

void Solver::respond(const Response& response) {
  if (const auto* hint = std::get_if<Hint>(&response)) {
    const bool mayMislead = *hint == Hint::Correct && !settings_.talk.answers.empty();
    beginTurn(dialect_->reply(*hint), mayMislead ? timeToFinishLastPrompt : timeToFinishAsking);
    checkThatItWaited();
    waitsUnseen_ = false;
  } else if (response == Response(Action::HoldBack)) {
    dialect_->holdBackReply();
  } else if (response == Response(Action::Mistype)) {
    beginTurn(dialect_->typo(), timeToFinishLastPrompt);
  } else if (response == Response(Action::EndInput)) {
    endInput();
  }
}

void Solver::hurry() { clock_.allowUntil(2 * child_.age() + settings_.timeForLastWords); }

Move Solver::hearMove(Until until) {
  // A bot's pipe is closed once and for all, so after that it cannot wait.
  const bool mayWait =
      until == Until::ItMovesOrWaits && (settings_.solverTalks() || !inputHasEnded_);
  while (true) {
    if (std::optional<Move> move = readyMove()) {
      return *move;
    }
    if (dialect_->needsWait()) {
      if (std::optional<Move> move = pauses() ? dialect_->moveAtWait() : std::nullopt) {
        return *move;
      }
    } else if (!mayWait) {
      hearBefore(clock_.deadline(), Sign::None);
    } else if (waitsForInput()) {
      return Wait{};
    }
  }
}

// The clock comes first: what comes too late does not count.
std::optional<Move> Solver::readyMove() {
  if (hasOverslept_ || child_.age() >= clock_.deadline()) {
    return Timeout{};
  }
  if (std::optional<Move> move = dialect_->nextMove()) {
    return move;
  }
  if (const std::optional<Exit>& exit = child_.exit()) {
    return exit->bySignal ? Move(Crashed{exit->number}) : Move(Exited{exit->number});
  }
  return std::nullopt;
}

// After words that ask for input, a short silence is enough to show that it waits.
bool Solver::pauses() {
  const Duration start = child_.age();
  if (hearBefore(start + longSilence, Sign::Reads)) {
    return false;
  }
  clock_.excusePause(child_.age() - start);
  return true;
}

// Without such words it may as well be asleep, so its silence must outlast the timeout.
bool Solver::waitsForInput() {
  if (!settings_.solverTalks()) {
    return true;  // the protocol has nothing to follow "correct"
  }
  // Input that has ended stays so, but on a terminal each further read must be told again.
  const bool mayReadAgain = inputHasEnded_ && waitsUnseen_;
  const Duration patience = mayReadAgain ? longSilence : settings_.timeout + timeToWake;
  const Duration start = child_.age();
  const bool waits = !hearBefore(start + patience, Sign::Reads);
  clock_.excuseSilence(child_.age() - start);
  if (waits) {
    waitsUnseen_ = !child_.isReading();
  }
  return waits;
}

// The typing is on its clock, or a flood of guesses would take far longer than the timeout.
void Solver::beginTurn(std::string_view reply, Duration timeToFinish) {
  hearPromptOut(timeToFinish);
  clock_.beginTurn(child_.age() - movedAt_);
  type(reply);
}

// So that the rest of a prompt is not taken for what follows our reply.
void Solver::hearPromptOut(Duration time) {
  if (settings_.solverTalks()) {
    const Duration end = child_.age() + time;
    while (dialect_->backlog() < lineLimit && hearBefore(end, Sign::Reads)) {
    }
  }
}

void Solver::type(std::string_view line) {
  child_.sendLine(line);
  dialect_->noteEnter();
}

void Solver::endInput() {
  const bool hadEnded = std::exchange(inputHasEnded_, true);
  if (hadEnded || !settings_.solverTalks()) {
    child_.endInput();
    return;
  }
  const OpenQuestion openQuestion{dialect_->leftover(), dialect_->log()};
  child_.endInput();
  checkThatItWaited();
  if (!waitsUnseen_ || child_.tookInput()) {
    remains_.openQuestion = openQuestion;
  }
}

// Asleep or asking? Node is never seen to read, but like any program that asks it takes a key.
void Solver::checkThatItWaited() {
  if (waitsUnseen_) {
    const Duration start = child_.age();
    hearBefore(start + timeToTakeInput, Sign::TookInput);
    hasOverslept_ = !child_.tookInput() && !child_.exit();  // a key may end it unread
    clock_.beginTurn(child_.age() - start);
  }
}

// Tells whether anything came.
bool Solver::hearBefore(Duration deadline, Sign sign) {
  if (child_.exit()) {
    return false;
  }
  const Reading reading = child_.readBefore(deadline, sign);
  dialect_->log().add(reading.errors);
  dialect_->hear(reading.output);
  if (reading.endsOutput) {
    dialect_->hearPause();
  }
  if (!reading.output.empty() || !reading.errors.empty()) {
    remains_.hasPrinted = true;
    clock_.noteOutput(child_.age());
  }
  return !reading.isSilence();
}

}  // namespace guess::grade
