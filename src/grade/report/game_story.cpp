#include "grade/report/game_story.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

#include "common/protocol.hpp"
#include "console/line.hpp"
#include "console/strings.hpp"
#include "grade/game.hpp"
#include "grade/report/explanation.hpp"
#include "grade/report/quoting.hpp"
#include "grade/report/replay.hpp"
#include "guess/guess_game.hpp"
#include "guess/round.hpp"

namespace guess::grade {
namespace {

constexpr Count fewestTurnLines = 3;
constexpr Count usualLogLines = 4;

std::string heading(const Result& result) {
  if (result.game.kind == Game::Kind::Devious) {
    return concat("\nDevious game ", result.game.number, ", whose hints fit the secret ",
                  result.secret, ":\n");
  }
  return concat("\nThe game with the secret ", result.secret, ":\n");
}

std::string turnLine(const Turn& turn, Number secret) {
  std::string line = concat("  ", alignLeft(concat("guess ", turn.ordinal, ":"), 9), " ",
                            turn.guess, " -> ", protocolWord(turn.hint));
  if (turn.hint != GuessGame(secret).evaluate(turn.guess)) {
    line += " (a lie)";
  }
  return line + "\n";
}

// A game too long for `room` lines loses its middle, which takes one line to say.
std::string turnByTurn(const Result& result, Count room) {
  std::vector<Turn> turns = result.story.turns;
  if (std::ssize(turns) > room) {
    const Count first = (room - 1) / 2;
    const Count last = room - 1 - first;
    turns.erase(turns.begin() + first, turns.end() - last);
  }
  std::string text;
  Count previous = 0;
  for (const Turn& turn : turns) {
    const Count skipped = turn.ordinal - previous - 1;
    if (skipped > 0) {
      text += concat("  ... ", skipped, " more\n");
    }
    text += turnLine(turn, result.secret);
    previous = turn.ordinal;
  }
  return text;
}

std::string lastWords(const Result& result, Count room) {
  std::vector<std::string> lines;
  std::istringstream stream(result.story.endOfStderr);
  for (std::string line; std::getline(stream, line);) {
    if (!trimmed(line).empty()) {
      line.erase(line.find_last_not_of('\r') + 1);
      std::replace(line.begin(), line.end(), '\t', ' ');  // Java indents its stack traces so
      lines.push_back(concat("  ", shortened(line, screenWidth - 2), "\n"));
    }
  }
  if (lines.empty()) {
    return "";
  }
  lines.erase(lines.begin(), lines.end() - std::min<Count>(std::ssize(lines), room));
  return "Its stderr ended:\n" + joined(lines, "");
}

}  // namespace

std::string tellGame(const Result& result, const Settings& settings, Count room) {
  const std::string explanation = explain(result, settings);
  std::string replay;
  if (!result.passed()) {
    replay = concat("Replay: ", replayCommand(result.game, settings), "\n");
  }
  room -= screenLinesOf(heading(result) + explanation + replay);

  // The turns and the log share the room that is left. The log's heading takes one line.
  const Count logLines = std::clamp<Count>(room - 1 - fewestTurnLines, 1, usualLogLines);
  const std::string log = lastWords(result, logLines);
  const std::string turns =
      turnByTurn(result, std::max(room - screenLinesOf(log), fewestTurnLines));
  return concat(heading(result), turns, explanation, log, replay);
}

Count screenLinesOf(const std::string& text) {
  Count lines = 0;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    const Count rows = (std::ssize(line) + Count{screenWidth} - 1) / Count{screenWidth};
    lines += std::max<Count>(rows, 1);
  }
  return lines;
}

}  // namespace guess::grade
