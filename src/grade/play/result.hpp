// What came of one game.
#pragma once

#include <string>
#include <vector>

#include "grade/plan/game.hpp"
#include "grade/play/ending.hpp"
#include "grade/play/output_log.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"

namespace guess::grade {

enum class Verdict {
  Passed,
  OutOfTries,
  OutOfRange,
  NotANumber,
  LineTooLong,
  NoGuessInTime,
  ExitedEarly,
  CrashedEarly,
  // The rest come after the right guess.
  BadStatusAfter,
  CrashedAfter,
  OutputAfter,
  NeverExited,
};

// What it takes to show a game.
struct Story {
  std::vector<Turn> turns;  // of a very long game, the first and the last
  std::string culprit;      // the move that the verdict is about, or how the solver exited
  std::string leftover;     // see Dialect::leftover
  Activity activity = Activity::Unknown;  // after a timeout
  OutputLog log;                          // see Dialect::log
};

struct Result {
  Game game;
  Verdict verdict = Verdict::Passed;
  Count guesses = 0;
  Number secret = 0;  // if the host picked none, a number that fits its hints
  Story story;

  [[nodiscard]] bool passed() const { return verdict == Verdict::Passed; }
  [[nodiscard]] bool timedOut() const {
    return verdict == Verdict::NoGuessInTime || verdict == Verdict::NeverExited;
  }
};

}  // namespace guess::grade
