// A game with a bot, which prints a number to a line.
#include <algorithm>
#include <optional>

#include "common/protocol.hpp"
#include "console/typed.hpp"
#include "grade/play/games.hpp"
#include "grade/play/referee.hpp"

namespace guess::grade {
namespace {

bool isBlank(const Output& turn) {
  return std::all_of(turn.text.begin(), turn.text.end(), isWhiteSpace);
}

Output nextFilledLine(Program& bot) {
  Output turn = bot.nextTurn({});
  while (turn.stop.waits() && isBlank(turn)) {
    turn = bot.nextTurn({});
  }
  return turn;
}

std::optional<Verdict> faultIn(const Output& turn, Referee& referee) {
  if (!turn.stop.waits()) {
    return Verdict::NoGuess;
  }
  return isInteger(turn.text) ? referee.takeGuess(turn.text) : Verdict::NotANumber;
}

Result withEvidence(Result result, const Output& turn) {
  result.culprit = turn.text;
  result.lastTurn = turn.errors;
  return result;
}

}  // namespace

Result playBot(const Game& game, const Settings& settings, Program& bot) {
  Referee referee(game, settings);
  while (!referee.isFound()) {
    const Output turn = nextFilledLine(bot);
    if (const std::optional<Verdict> fault = faultIn(turn, referee)) {
      return withEvidence(referee.resultWith(*fault, turn.stop), turn);
    }
    bot.type(protocolWord(referee.giveHint()));
  }

  bot.endInput();
  Output farewell = nextFilledLine(bot);
  Result result = referee.resultWith(Verdict::Passed, farewell.stop);
  if (!isBlank(farewell)) {
    result.verdict = Verdict::OutputAfter;
    farewell.errors.clear();  // it has gone on, and any error is about the end of its input
  } else if (!farewell.stop.exitedWell()) {
    result.verdict = Verdict::BadEnd;
  }
  return withEvidence(result, farewell);
}

}  // namespace guess::grade
