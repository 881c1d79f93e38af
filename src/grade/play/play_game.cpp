#include "grade/play/play_game.hpp"

#include <optional>
#include <variant>

#include "grade/play/move.hpp"
#include "grade/play/referee.hpp"
#include "grade/play/response.hpp"
#include "grade/play/solver.hpp"
#include "guess/guess_game.hpp"

namespace guess::grade {
namespace {

// So that the report can tell a solver that is slow from one that is stuck.
void playOn(Referee& referee, Solver& solver) {
  const std::optional<Hint> lastHint = referee.playOn();
  if (!lastHint) {
    return;
  }
  Response response = *lastHint;
  while (!std::holds_alternative<Verdict>(response)) {
    solver.respond(response);
    solver.hurry();
    response = referee.judge(solver.listen(Until::ItMoves));
  }
}

}  // namespace

Result playGame(const Game& game, const Settings& settings, Showing showing) {
  Referee referee(game, settings);
  Solver solver(settings);

  while (!referee.decided()) {
    const Move move = solver.listen(referee.takesWaits() ? Until::ItMovesOrWaits : Until::ItMoves);
    solver.respond(referee.judge(move));
  }

  if (showing == Showing::Possible) {
    playOn(referee, solver);
  }
  Result result = referee.result();
  const bool hasBeenHeardOut = result.story.extra && is<Timeout>(result.story.extra->lastMove);
  if (showing == Showing::Possible && !hasBeenHeardOut) {
    solver.lookInto(result.story.lastMove);
  }
  result.story.remains = solver.stop();
  if (const auto& question = result.story.remains.openQuestion) {
    result.forgiven.lastQuestion = question->text;
  }
  return result;
}

}  // namespace guess::grade
