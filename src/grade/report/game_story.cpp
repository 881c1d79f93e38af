#include "grade/report/game_story.hpp"

#include <cstddef>
#include <iterator>
#include <string>
#include <vector>

#include "common/protocol.hpp"
#include "console/strings.hpp"
#include "grade/plan/game.hpp"
#include "grade/readable.hpp"
#include "grade/report/advice.hpp"
#include "grade/report/explanation.hpp"
#include "grade/report/quoting.hpp"
#include "grade/report/replay.hpp"
#include "guess/guess_game.hpp"
#include "guess/round.hpp"

namespace guess::grade {
namespace {

constexpr Count turnsAtEachEnd = 8;
constexpr Count mostAnswersInTurn = 8;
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
  return concat("\nThe game with the secret ", result.secret, ":\n");
}

std::string asTyped(Hint hint, const Settings& settings) {
  if (settings.solverTalks()) {
    return readable(settings.talk.replies().to(hint));
  }
  return std::string(protocolWord(hint));
}

std::string turnLine(const Turn& turn, const Result& result, const Settings& settings) {
  std::string line =
      concat("  ", alignLeft(concat("guess ", turn.ordinal, ":"), 9), " ", turn.guess);
  if (result.story.untold.contains(turn.ordinal)) {
    return line + "\n";
  }
  line += concat(" -> ", asTyped(turn.hint, settings));
  if (turn.hint != GuessGame(result.secret).evaluate(turn.guess)) {
    line += " (a lie)";
  }
  return line + "\n";
}

std::string answerLines(Count afterGuess, const Result& result) {
  std::string text;
  Count count = 0;
  for (const AnswerTyped& answer : result.story.answers) {
    if (answer.afterGuess != afterGuess) {
      continue;
    }
    if (count == mostAnswersInTurn) {
      return text + "  ... more answers\n";
    }
    const auto& [words, reply] = answer.question;
    text += concat("  answer:   ", quotation(words), " -> ",
                   reply.empty() ? "(Enter)" : readable(reply), "\n");
    ++count;
  }
  return text;
}

std::string turnByTurn(const Result& result, const Settings& settings) {
  std::vector<Turn> turns = result.story.turns;
  if (settings.chosenGames.empty() && std::ssize(turns) > 2 * turnsAtEachEnd + 1) {
    turns.erase(turns.begin() + turnsAtEachEnd, turns.end() - turnsAtEachEnd);
  }
  std::string text = answerLines(0, result);
  Count previous = 0;
  for (const Turn& turn : turns) {
    const Count skipped = turn.ordinal - previous - 1;
    if (skipped > 0) {
      text += concat("  ... ", skipped, " more\n");
    }
    text += turnLine(turn, result, settings);
    text += answerLines(turn.ordinal, result);
    previous = turn.ordinal;
  }
  return text;
}

std::string lastWords(const Result& result, const Settings& settings) {
  std::string text;
  for (const std::string& line : result.story.remains.log.lines()) {
    text += concat("  ", shortened(line, longestLogLine), "\n");
  }
  if (text.empty()) {
    return "";
  }
  return concat(settings.solverTalks() ? "Its output ended:\n" : "Its stderr ended:\n", text);
}

}  // namespace

std::string tellGame(const Result& result, const Settings& settings) {
  std::string text =
      concat(heading(result), turnByTurn(result, settings), explain(result, settings),
             adviceOn(result, settings), lastWords(result, settings));
  if (!result.passed()) {
    text += concat("Replay: ", replayCommand(result.game, settings), "\n");
  }
  return text;
}

}  // namespace guess::grade
