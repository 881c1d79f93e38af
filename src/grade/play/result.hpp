// What came of one game.
#pragma once

#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "grade/options/game.hpp"
#include "grade/play/program.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"

namespace guess::grade {

enum class Verdict {
  Passed,
  OutOfTries,
  OutOfRange,
  NotANumber,
  NoGuess,  // its stop tells what it did instead
  MissedCheating,
  FalseAccusation,  // at any time
  // The rest come after the right guess.
  BadEnd,  // its stop tells how
  AskedAgain,
  OutputAfter,  // from a bot, any; from a talking program, another number
  NoCount,
  WrongCount,
};

// What was typed after a guess.
enum class Reply { Nothing, Hint, Typo, TypoThenHint };

// The numbers that fit the hints so far. Only lies leave holes between them.
struct Fitting {
  Range span{1, 0};
  Count count = 0;
};

// How many more numbers the guess leaves on one side than on the other. It must be in the range.
[[nodiscard]] inline Count imbalanceOf(Number guess, Range range) {
  return std::abs((guess - range.low) - (range.high - guess));
}

struct Step {
  Move move;
  Fitting before;
  Reply reply = Reply::Nothing;

  [[nodiscard]] bool hintWasGiven() const {
    return reply == Reply::Hint || reply == Reply::TypoThenHint;
  }
};

struct Result {
  Game game;
  Verdict verdict = Verdict::Passed;
  Stop stop = {};  // of its last turn
  bool found = false;
  bool miscounted = false;       // whatever else went wrong
  Number secret = 0;             // if the host picked none, a number that fits its hints
  std::vector<Step> steps = {};  // of a very long game, the first ones and the last

  Fitting left = {};  // at the end

  std::string lastTurn = {};    // its text; for a bot, all its standard error and its last line
  std::string wastedTurn = {};  // the text with its first guess that did not fit

  // What need not fail a game, but a teacher may want to know.
  std::optional<std::string> refusedQuestion = {};  // one after the right guess, with no answer
  std::optional<Number> strayGuess = {};            // its first outside the range
  std::optional<Stop> firstAttempt = {};            // how that ended, if this is the second

  [[nodiscard]] bool passed() const { return verdict == Verdict::Passed; }
  [[nodiscard]] Count guesses() const { return steps.empty() ? 0 : steps.back().move.ordinal; }
  // Such a game takes long.
  [[nodiscard]] bool stalled() const {
    using enum Stop::Kind;
    return !passed() && (stop.kind == Unanswered || stop.kind == Busy || stop.kind == Idle);
  }
};

}  // namespace guess::grade
