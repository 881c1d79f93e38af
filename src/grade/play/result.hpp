// What came of one game.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "grade/options/game.hpp"
#include "grade/play/move.hpp"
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
  MissedCheating,
  FalseAccusation,  // at any time
  // The rest come after the right guess.
  BadStatusAfter,
  CrashedAfter,
  OutputAfter,
  NeverExited,
  NoCount,
  WrongCount,
};

struct AnswerTyped {
  Count afterGuess = 0;  // 0 if it came before the first
  Question question;
};

// Where a talking program wanted input, and the grader had none to give.
struct OpenQuestion {
  std::string text;  // empty if it had printed nothing since its last guess or answer
  OutputLog log;     // as it then stood
};

// What a solver was doing when its time ran out.
enum class Activity { Idle, WaitingForInput, Printing, Busy };

// What was seen of a solver, besides its moves.
struct Remains {
  OutputLog log;         // see Dialect::log
  std::string leftover;  // see Dialect::leftover
  bool hasPrinted = false;
  Activity activity = Activity::Idle;
  std::optional<OpenQuestion> openQuestion;
};

// A game that ran out of tries is played on, unscored, if it may be shown.
struct ExtraTurns {
  enum class End { Found, Repeated, StillGuessing, OtherMove };

  std::vector<Turn> turns;
  End end = End::StillGuessing;
  Move lastMove;
};

// What it takes to show a game.
struct Story {
  std::vector<Turn> turns;           // of a very long game, the first and the last
  std::set<Count> untold;            // the ordinals of the turns whose hint was never typed
  std::vector<AnswerTyped> answers;  // the first few hundred
  Move lastMove;                     // the one that the verdict is about
  std::optional<ExtraTurns> extra;
  Remains remains;

  [[nodiscard]] std::vector<Turn> allTurns() const {
    std::vector<Turn> all = turns;
    if (extra) {
      all.insert(all.end(), extra->turns.begin(), extra->turns.end());
    }
    return all;
  }
};

// What did not fail a game, but a teacher may want to know.
struct Forgiven {
  // It ended only because its input did, at this question. See OpenQuestion::text.
  std::optional<std::string> lastQuestion;
  std::optional<Number> strayGuess;  // its first outside the range
  bool timeout = false;              // this was the game's second try
};

struct Result {
  Game game;
  Verdict verdict = Verdict::Passed;
  Count guesses = 0;
  Number secret = 0;  // if the host picked none, a number that fits its hints
  Story story;
  Forgiven forgiven = {};

  [[nodiscard]] bool passed() const { return verdict == Verdict::Passed; }
  [[nodiscard]] bool timedOut() const { return is<Timeout>(story.lastMove); }
};

}  // namespace guess::grade
