// Which of a solver's time counts against --timeout, and how much of it went on printing.
#pragma once

#include <algorithm>
#include <optional>

#include "grade/os/child.hpp"

namespace guess::grade {

// Time that the grader takes to see that a solver waits is not the solver's. There is a limit to
// such time in each turn, so a solver that hangs still runs out.
class SolverClock {
 public:
  explicit SolverClock(Duration timeout) : deadline_(timeout) {}

  // As an age of the child.
  [[nodiscard]] Duration deadline() const { return deadline_; }

  // The solver has had a hint, which took the grader so long.
  void beginTurn(Duration delay) {
    deadline_ += delay;
    freePauses_ = freePausesInTurn;
    longestSilence_ = {};
    firstOutput_.reset();
  }

  // For a pause at the end of a number, or at a question.
  void excusePause(Duration pause) {
    if (freePauses_ > 0) {
      --freePauses_;
      deadline_ += pause;
    }
  }

  // For a silence that may be a sleep. Only the longest in a turn is free.
  void excuseSilence(Duration silence) {
    deadline_ += std::max(silence - longestSilence_, Duration::zero());
    longestSilence_ = std::max(silence, longestSilence_);
  }

  // Holds back what it has beyond this age, until the next call.
  void allowUntil(Duration end) {
    const Duration fullDeadline = deadline_ + heldBack_;
    deadline_ = std::min(fullDeadline, end);
    heldBack_ = fullDeadline - deadline_;
  }

  void noteOutput(Duration now) {
    firstOutput_ = firstOutput_.value_or(now);
    lastOutput_ = now;
  }
  // Whether it has printed for longer in this turn than it has been silent since.
  [[nodiscard]] bool keepsPrinting(Duration now) const {
    return firstOutput_ && lastOutput_ - *firstOutput_ > now - lastOutput_;
  }

 private:
  static constexpr int freePausesInTurn = 12;

  Duration deadline_;
  Duration heldBack_{};
  int freePauses_ = freePausesInTurn;
  Duration longestSilence_{};
  std::optional<Duration> firstOutput_;  // in this turn
  Duration lastOutput_{};
};

}  // namespace guess::grade
