// The part of Solver that looks into a game that is over.
#include "grade/os/child.hpp"
#include "grade/play/move.hpp"
#include "grade/play/result.hpp"
#include "grade/play/solver.hpp"

namespace guess::grade {

void Solver::lookInto(const Move& lastMove) {
  if (clock_.keepsPrinting(movedAt_)) {
    remains_.activity = Activity::Printing;
  }
  const bool hasGoneOn = hearLastWords();
  const bool mayBeStuck = is<Timeout>(lastMove) && !hasGoneOn && !hasOverslept_;
  if (!mayBeStuck || !settings_.solverTalks() || inputHasEnded_ || dialect_->needsWait()) {
    return;
  }
  waitsUnseen_ = !child_.isReading();
  endInput();
  if (waitsUnseen_) {
    // One that wakes up just now takes the key too, but it has a guess or a question to show.
    hearBefore(child_.age() + settings_.timeForLastWords, Sign::None);
    if (passOverMoves() || dialect_->needsWait()) {
      remains_.openQuestion.reset();
    }
  }
  if (remains_.openQuestion) {
    remains_.activity = Activity::WaitingForInput;
  }
}

// Killed in the middle of a message, it would leave a different report each time. Tells whether it
// had more to say.
bool Solver::hearLastWords() {
  const Duration end = child_.age() + settings_.timeForLastWords;
  bool hadMore = passOverMoves() || child_.exit();
  while (hearBefore(end, Sign::Reads)) {
    passOverMoves();
    hadMore = true;
  }
  return hadMore;
}

Remains Solver::stop() {
  child_.stop();
  passOverMoves();
  remains_.log = dialect_->log();
  remains_.leftover = dialect_->leftover();
  // A quarter, since on a loaded machine a busy solver gets far less than all of its time.
  const bool wasBusy = child_.exit()->processorTime >= settings_.timeout / 4;
  if (wasBusy && remains_.activity == Activity::Idle) {
    remains_.activity = Activity::Busy;
  }
  return remains_;
}

// Once the game is over, output is read only for the log. Tells whether it had a move.
bool Solver::passOverMoves() {
  bool hadMove = false;
  while (dialect_->nextMove()) {
    hadMove = true;
  }
  return hadMove;
}

}  // namespace guess::grade
