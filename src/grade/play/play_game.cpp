#include "grade/play/play_game.hpp"

#include <optional>

#include "grade/play/move.hpp"
#include "grade/play/referee.hpp"
#include "grade/play/solver.hpp"
#include "guess/guess_game.hpp"

namespace guess::grade {

Result playGame(const Game& game, const Settings& settings, Showing showing) {
  Referee referee(game, settings);
  Solver solver(settings);

  while (!referee.found() && !referee.decided()) {
    const Move move = solver.hear();
    if (const std::optional<Hint> hint = referee.answer(move)) {
      solver.reply(*hint);
    }
  }

  // It has found the number, and must now exit.
  while (!referee.decided()) {
    const Move move = solver.hearFarewell();
    referee.judgeFarewell(move);
    if (move.kind == Move::Kind::Wait && !referee.decided()) {
      solver.endInput();
    }
  }

  Result result = referee.result();
  if (showing == Showing::Possible) {
    solver.lookInto(result.story.lastMove);
  }
  result.story.remains = solver.stop();
  return result;
}

}  // namespace guess::grade
