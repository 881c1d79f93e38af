#include "grade/play/solver.hpp"

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <thread>

#include "grade/play/bot_dialect.hpp"
#include "grade/play/talk_dialect.hpp"

namespace guess::grade {
namespace {

using namespace std::chrono_literals;

// A solver that is silent for so long counts as waiting for input, even if it is not seen to read.
constexpr Duration longSilence = 500ms;

constexpr std::size_t mostAnswersKept = 500;

// For an instant, a read that has just got its line looks like one that is waiting. Ending the
// input then would spoil an answer that is still to come, so with answers the look must last
// longer.
Duration longReadFor(const Talk& talk) { return talk.answers.empty() ? 100us : 20ms; }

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
      deadline_(settings.timeout) {}

Move Solver::hear() {
  while (true) {
    if (const std::optional<Move> move = nextMove()) {
      return *move;
    }
    if (dialect_->needsPause()) {
      pauses(0us);
    } else {
      takeIn(child_.readBefore(deadline_));
    }
  }
}

void Solver::reply(Hint hint) {
  deadline_ += child_.age() - movedAt_;
  mayPauseForFree_ = true;
  ++replies_;
  child_.send(dialect_->reply(hint));
}

Move Solver::hearFarewell() {
  if (!settings_.solverTalks()) {
    endInput();  // the protocol has nothing to follow "correct"
    return hear();
  }
  while (true) {
    if (const std::optional<Move> move = nextMove()) {
      return *move;
    }
    if (dialect_->needsPause()) {
      pauses(0us);
    } else if (pauses(longReadFor(settings_.talk))) {
      return {Move::Kind::Wait};
    }
  }
}

void Solver::endInput() {
  if (!child_.tookEndOfInput()) {
    const std::string question = dialect_->leftover();
    questionAtEndOfInput_ = {.text = question, .isRepeat = dialect_->log().repeats(question)};
  }
  child_.endInput();
}

void Solver::lookInto(const Move& lastMove) {
  const bool hasStalled = lastMove.kind == Move::Kind::Timeout || lastMove.kind == Move::Kind::Wait;
  if (!hasStalled) {
    hearLastWords();
  } else if (settings_.solverTalks()) {
    // Asleep or asking? Node is never seen to read, but like any program that asks it takes a key.
    endInput();
    std::this_thread::sleep_for(settings_.timeForLastWords);
  }
}

// Killed in the middle of a message, it would leave a different report each time.
void Solver::hearLastWords() {
  const Duration end = child_.age() + settings_.timeForLastWords;
  while (!child_.exit()) {
    const Reading reading = child_.readBefore(end, 0us);
    if (reading.isSilence()) {
      return;
    }
    takeIn(reading);
    passOverMoves();
  }
}

Remains Solver::stop() {
  child_.stop();
  passOverMoves();
  // A quarter, since on a loaded machine a busy solver gets far less than all of its time.
  const bool wasBusy = child_.exit()->processorTime >= settings_.timeout / 4;
  return {.log = dialect_->log(),
          .leftover = dialect_->leftover(),
          .wasBusy = wasBusy,
          .answers = answers_,
          .openQuestion = child_.tookEndOfInput() ? questionAtEndOfInput_ : std::nullopt};
}

// A move that needs no more waiting. The clock comes first: what comes too late does not count.
std::optional<Move> Solver::nextMove() {
  movedAt_ = child_.age();
  if (movedAt_ >= deadline_) {
    return Move{Move::Kind::Timeout};
  }
  if (std::optional<Move> move = dialect_->nextMove()) {
    if (move->kind == Move::Kind::Question) {
      answer(*move);
    }
    return move;
  }
  if (const std::optional<Exit>& exit = child_.exit()) {
    return Move{.kind = exit->bySignal ? Move::Kind::Crash : Move::Kind::Exit,
                .number = exit->number};
  }
  return std::nullopt;
}

void Solver::answer(const Move& question) {
  child_.send(question.reply + "\n");
  const bool isByOption = !question.text.empty();
  if (isByOption && answers_.size() < mostAnswersKept) {
    answers_.push_back({replies_, question.text, question.reply});
  }
}

// Listens until it says more or waits for input, and tells whether it waits. One pause in each turn
// is off its clock, so a solver that hangs still runs out of time.
bool Solver::pauses(Duration longRead) {
  const Duration start = child_.age();
  const Reading reading = child_.readBefore(start + longSilence, longRead);
  if (!reading.isSilence()) {
    takeIn(reading);
    return false;
  }
  dialect_->hearPause();
  if (mayPauseForFree_) {
    deadline_ += child_.age() - start;
    mayPauseForFree_ = false;
  }
  return true;
}

void Solver::takeIn(const Reading& reading) {
  dialect_->log().add(reading.errors);
  dialect_->hear(reading.output);
  if (reading.endsOutput) {
    dialect_->hearPause();
  }
}

// Once the game is over, output is read only for the log.
void Solver::passOverMoves() {
  while (dialect_->nextMove()) {
  }
}

}  // namespace guess::grade
