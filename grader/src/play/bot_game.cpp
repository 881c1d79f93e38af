// A game with a bot, which prints a number to a line.
#include <algorithm>
#include <optional>

#include "common/protocol.hpp"
#include "console/typed.hpp"
#include "play/games.hpp"
#include "play/referee.hpp"
#include "text/readable.hpp"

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

void hearEnd(Program& bot, Result& result) {
  bot.endInput();
  const Output farewell = nextFilledLine(bot);
  result.stop = farewell.stop;
  if (isBlank(farewell)) {
    result.ending = farewell.stop.exitedWell() ? Verdict::Passed : Verdict::BadEnd;
    result.lastWords = farewell.errors;
  } else {
    result.ending = Verdict::OutputAfter;
    result.lastWords = farewell.text;  // it has gone on, so any error is about the end of its input
  }
}

}  // namespace

Result playBot(const Game& game, const Settings& settings, Program& bot, Until until) {
  Result result{.game = game};
  Referee referee(result, settings);
  while (!referee.isFound()) {
    const Output turn = nextFilledLine(bot);
    if (const std::optional<Verdict> fault = faultIn(turn, referee)) {
      referee.endSearch(*fault, turn.stop);
      result.lastWords = turn.errors + readable(turn.text);  // a colour code may be the very fault
      return result;
    }
    bot.type(protocolWord(referee.giveHint()));
  }
  referee.endSearch(Verdict::Passed, {});
  if (until == Until::RightGuess) {
    result.ending = Verdict::Unheard;
  } else {
    hearEnd(bot, result);
  }
  return result;
}

}  // namespace guess::grade
