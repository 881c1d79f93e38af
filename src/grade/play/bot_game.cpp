// A game with a bot, which prints a number to a line.
#include <algorithm>
#include <optional>

#include "common/protocol.hpp"
#include "console/typed.hpp"
#include "grade/play/games.hpp"
#include "grade/play/referee.hpp"
#include "grade/text/readable.hpp"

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

}  // namespace

Result playBot(const Game& game, const Settings& settings, Program& bot) {
  Referee referee(game, settings);
  while (!referee.isFound()) {
    Output turn = nextFilledLine(bot);
    if (const std::optional<Verdict> fault = faultIn(turn, referee)) {
      turn.text = readable(turn.text);  // a colour code may be just what is wrong with it
      return referee.resultWith(*fault, turn);
    }
    bot.type(protocolWord(referee.giveHint()));
  }
  if (!settings.awaitsEnd) {
    return referee.resultWith(Verdict::Passed, {});
  }

  bot.endInput();
  Output farewell = nextFilledLine(bot);
  Verdict verdict = farewell.stop.exitedWell() ? Verdict::Passed : Verdict::BadEnd;
  if (!isBlank(farewell)) {
    verdict = Verdict::OutputAfter;
    farewell.errors.clear();  // it has gone on, and any error is about the end of its input
  }
  return referee.resultWith(verdict, farewell);
}

}  // namespace guess::grade
