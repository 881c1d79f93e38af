#include "grade/play/play_game.hpp"

#include "grade/play/move.hpp"
#include "grade/play/referee.hpp"
#include "grade/play/solver.hpp"

namespace guess::grade {

Result playGame(const Game& game, const Settings& settings, Showing showing) {
  Referee referee(game, settings);
  Solver solver(settings);

  while (!referee.decided()) {
    const Move move = solver.listen(referee.takesWaits() ? Until::ItMovesOrWaits : Until::ItMoves);
    solver.respond(referee.judge(move));
  }

  Result result = referee.result();
  if (showing == Showing::Possible) {
    solver.lookInto(result.story.lastMove);
  }
  result.story.remains = solver.stop();
  if (const auto& question = result.story.remains.openQuestion) {
    result.forgiven.lastQuestion = question->text;
  }
  return result;
}

}  // namespace guess::grade
