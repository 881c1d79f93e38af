// A solver as the game sees it: moves come out, and hints go in. It joins a process to a dialect,
// and keeps the solver's time.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "grade/os/child.hpp"
#include "grade/play/dialect.hpp"
#include "grade/play/move.hpp"
#include "grade/play/result.hpp"
#include "grade/settings.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"

namespace guess::grade {

class Solver {
 public:
  // Starts it. Throws as Child does.
  explicit Solver(const Settings& settings);

  // Waits for its next move. If it has no more to say, that is its exit or a timeout.
  // A question has been answered by the time that it is given as a move.
  [[nodiscard]] Move hear();
  // The time that the referee took over the move is not the solver's.
  void reply(Hint hint);

  // The same as hear, for after the right guess, when waiting for input is a move too.
  [[nodiscard]] Move hearFarewell();
  void endInput();

  // For a game that is over, and may be shown. It learns what it can of why the game ended so.
  void lookInto(const Move& lastMove);
  // Kills it, and gives what the report may show of it.
  [[nodiscard]] Remains stop();

 private:
  [[nodiscard]] std::optional<Move> nextMove();
  void answer(const Move& question);
  bool pauses(Duration longRead);
  void hearLastWords();
  void takeIn(const Reading& reading);
  void passOverMoves();

  const Settings& settings_;
  std::unique_ptr<Dialect> dialect_;
  Child child_;
  Duration deadline_;
  Duration movedAt_{};
  bool mayPauseForFree_ = true;
  Count replies_ = 0;
  std::vector<AnswerTyped> answers_;
  std::optional<OpenQuestion> questionAtEndOfInput_;
};

}  // namespace guess::grade
