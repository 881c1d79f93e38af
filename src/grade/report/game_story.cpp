#include "grade/report/game_story.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

#include "common/protocol.hpp"
#include "console/strings.hpp"
#include "grade/plan/game.hpp"
#include "grade/play/output_log.hpp"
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
  if (result.game.kind == Game::Kind::Scripted) {
    return concat("\nA game whose hints fit the secret ", result.secret, ":\n");
  }
  return concat("\nThe game with the secret ", result.secret, ":\n");
}

std::string asTyped(Hint hint, const Settings& settings) {
  if (settings.prompt) {
    return escaped(settings.replies().to(hint));
  }
  return std::string(protocolWord(hint));
}

std::string turnLine(const Turn& turn, Number secret, const Settings& settings) {
  std::string line = concat("  ", alignLeft(concat("guess ", turn.ordinal, ":"), 9), " ",
                            turn.guess, " -> ", asTyped(turn.hint, settings));
  if (turn.hint != GuessGame(secret).evaluate(turn.guess)) {
    line += " (a lie)";
  }
  return line + "\n";
}

// A game too long for `room` lines loses its middle, which takes one line to say.
std::string turnByTurn(const Result& result, const Settings& settings, Count room) {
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
    text += turnLine(turn, result.secret, settings);
    previous = turn.ordinal;
  }
  return text;
}

std::string logLines(const OutputLog& log, Count count) {
  std::string text;
  for (const std::string& line : log.excerpt(count)) {
    // A headline may wrap, since its name for the error can come late.
    const std::size_t rows = namesError(line) ? 3 : 1;
    text += concat("  ", shortened(line, rows * screenWidth - 2), "\n");
  }
  return text;
}

std::string lastWords(const Result& result, const Settings& settings, Count room) {
  std::string lines = logLines(result.story.log, room);
  for (Count fewer = room - 1; fewer > 0 && screenLinesOf(lines) > room; --fewer) {
    lines = logLines(result.story.log, fewer);
  }
  if (lines.empty()) {
    return "";
  }
  return concat(settings.prompt ? "Its output ended:\n" : "Its stderr ended:\n", lines);
}

}  // namespace

std::string tellGame(const Result& result, const Settings& settings, Count room) {
  const std::string explanation = explain(result, settings);
  std::string replay;
  if (!result.passed()) {
    replay = concat("Replay: ", replayCommand(result.game, settings), "\n");
  }
  room -= screenLinesOf(heading(result) + explanation + replay);

  // The log gets what the turns do not need, or takes its usual few lines from them.
  const Count roomBelowLogHeading = room - 1;
  const Count spare = roomBelowLogHeading - std::ssize(result.story.turns);
  const Count taken = std::clamp<Count>(roomBelowLogHeading - fewestTurnLines, 1, usualLogLines);
  const std::string log = lastWords(result, settings, std::max(spare, taken));
  const std::string turns =
      turnByTurn(result, settings, std::max(room - screenLinesOf(log), fewestTurnLines));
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
