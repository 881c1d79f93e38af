#include "grade/report/game_story.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "grade/options/game.hpp"
#include "grade/report/advice.hpp"
#include "grade/report/explanation.hpp"
#include "grade/report/replay.hpp"
#include "grade/report/turns.hpp"
#include "grade/text/readable.hpp"
#include "guess/range.hpp"

namespace guess::grade {
namespace {

// A report should fit 24 rows, of which its last line may take two.
constexpr Count linesOnScreen = 23;
constexpr Count fewestLinesOfTurns = 12;
constexpr std::size_t longestLogLine = 240;

std::string heading(const Result& result) {
  if (result.game.kind == Game::Kind::Cheating) {
    return concat("\nDevious game ", result.game.deviousNumber(),
                  ", in which the host cheats by denying the last number:\n");
  }
  if (result.game.kind == Game::Kind::Devious) {
    return concat("\nDevious game ", result.game.number, ", whose hints fit the secret ",
                  result.secret, ":\n");
  }
  if (result.game.kind == Game::Kind::Scripted) {
    return concat("\nA game whose hints fit the secret ", result.secret, ":\n");
  }
  return concat(
      "\nThe game with the secret ", result.secret,
      result.game.kind == Game::Kind::Typo ? ", and a typo in place of the first reply:\n" : ":\n");
}

std::string lastWords(const Result& result, const Settings& settings) {
  const Story& story = result.story;
  std::vector<std::string> lines = story.remains.log.lines();
  const bool startsWithRestOfPrompt =
      settings.solverTalks() && lines.size() > 1 && lines.back().ends_with(lines.front());
  if (startsWithRestOfPrompt) {
    lines.erase(lines.begin());
  }
  const bool isJustLastTurn = settings.solverTalks() && lines.size() == 1 && story.extra &&
                              story.extra->end != ExtraTurns::End::OtherMove;
  if (lines.empty() || isJustLastTurn) {
    return "";
  }
  std::string text = settings.solverTalks() ? "Its output ended:\n" : "Its stderr ended:\n";
  for (const std::string& line : lines) {
    text += concat("  ", shortened(line, longestLogLine), "\n");
  }
  return text;
}

}  // namespace

std::string tellGame(const Result& result, const Settings& settings, std::string_view above) {
  const std::string top = heading(result);
  std::string bottom = concat(wrapped(explain(result, settings)), adviceOn(result, settings),
                              lastWords(result, settings));
  if (!result.passed()) {
    bottom += concat("Replay: ", replayCommand(result.game, settings), "\n");
  }
  std::optional<Count> mostLines;
  if (settings.chosenGames.empty()) {
    const std::string rest = concat(above, top, bottom);
    const Count room = linesOnScreen - std::count(rest.begin(), rest.end(), '\n');
    mostLines = std::max(room, fewestLinesOfTurns);
  }
  return concat(top, turnByTurn(result, settings, mostLines), bottom);
}

}  // namespace guess::grade
