#include "grade/report/report.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <numeric>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "common/protocol.hpp"
#include "console/line.hpp"
#include "console/strings.hpp"
#include "console/typed.hpp"
#include "grade/game.hpp"
#include "grade/result.hpp"
#include "guess/exact_search.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"
#include "guess/review.hpp"

namespace guess::grade {
namespace {

constexpr Count screenLines = 23;  // and one for the shell's prompt
constexpr Count fewestTurnLines = 3;
constexpr Count mostStderrLines = 4;
constexpr std::size_t failuresListed = 8;
constexpr std::size_t quotationWidth = 32;

// Escaped, and cut to `width` columns between escapes.
std::string shown(std::string_view bytes, std::size_t width) {
  if (escaped(bytes).size() <= width) {
    return escaped(bytes);
  }
  bytes = bytes.substr(0, width);
  while (escaped(bytes).size() + 3 > width) {
    bytes.remove_suffix(1);
  }
  return escaped(bytes) + "...";
}

struct Wording {
  std::string_view kind;  // follows a count of games
  std::string sentence;
};

Wording wordingOf(const Result& result, const Settings& settings) {
  const std::string& culprit = result.story.culprit;
  const bool quotesLeftover =
      result.verdict == Verdict::NoGuessInTime || result.verdict == Verdict::OutputAfter;
  const std::string text =
      shown(quotesLeftover ? result.story.leftover : trimmed(culprit), quotationWidth);
  const std::string time = inSeconds(settings.timeout) + " s";
  switch (result.verdict) {
    case Verdict::OutOfTries:
      return {"out of tries", concat("It did not find the number in ",
                                     counted(settings.tries(), "try", "tries"), ".")};
    case Verdict::OutOfRange:
      return {"a guess outside the range",
              concat("It guessed ", text, ", which is outside the range ", settings.range, ".")};
    case Verdict::NotANumber:
      return {"a line that is not a number",
              concat("It printed \"", text, "\", which is not a whole number.")};
    case Verdict::LineTooLong:
      return {"a line over the limit",
              concat("It printed a line of over ", lineLimit, " bytes: \"", text, "\".")};
    case Verdict::NoGuessInTime:
      return {"no guess in time", concat("No guess came within the game's ", time,
                                         ". End each guess with a newline, and flush it.",
                                         text.empty() ? ""
                                                      : concat("\nIt had printed \"", text,
                                                               "\" without ending the line."))};
    case Verdict::ExitedEarly:
      return {"exited before finding the number",
              concat("It exited with ", culprit, " before it found the number.")};
    case Verdict::CrashedEarly:
      return {"crashed before finding the number",
              concat("It crashed with ", culprit, " before it found the number.")};
    case Verdict::BadStatusAfter:
      return {"a bad status after finding the number",
              concat("It found the number, but then exited with ", culprit, ", not 0.")};
    case Verdict::CrashedAfter:
      return {"crashed after finding the number",
              concat("It found the number, but then crashed with ", culprit, ".")};
    case Verdict::OutputAfter:
      return {"output after finding the number",
              concat("It found the number, but then printed \"", text, "\".")};
    case Verdict::NeverExited:
      return {"never exited",
              concat("It found the number, but did not exit within the game's ", time, ".")};
    case Verdict::Passed:
      break;
  }
  return {"passed", "It found the number, and exited with status 0."};
}

std::string guessCounts(const Grade& grade, const Settings& settings) {
  std::string text = concat(": worst ", grade.worstGuesses(), ", mean ",
                            twoDecimals(grade.meanGuesses()), " guesses");
  if (settings.lies > 0) {
    const auto optimum = shortestWinOn(settings.range, settings.lies);
    return optimum ? concat(text, "; optimum ", *optimum) : text;
  }
  const Count size = settings.range.size();
  return concat(text, "; optimum ", guessesNeeded(size), ", ",
                twoDecimals(par(size, Yardstick::Average)));
}

std::string failureCounts(const std::vector<const Result*>& failures, const Settings& settings) {
  std::map<Verdict, std::vector<const Result*>> byVerdict;
  for (const Result* failure : failures) {
    byVerdict[failure->verdict].push_back(failure);
  }
  std::string text;
  for (const auto& [verdict, games] : byVerdict) {
    text += concat("  ", counted(std::ssize(games), "game", "games"), ": ",
                   wordingOf(*games.front(), settings).kind, "\n");
  }
  return text;
}

std::string firstSecrets(const std::vector<const Result*>& failures) {
  constexpr std::string_view more = ", ...";
  std::string line = "Failing secrets:";
  for (std::size_t i = 0; i < failures.size(); ++i) {
    const Game game = failures[i]->game;
    const std::string next = concat(
        i == 0 ? " " : ", ", game.kind == Game::Kind::Devious ? "devious game " : "", game.number);
    if (i == failuresListed || line.size() + next.size() + more.size() > screenWidth) {
      return concat(line, more, "\n");
    }
    line += next;
  }
  return line + "\n";
}

// A game too long for `room` lines loses its middle.
std::string turnByTurn(const Result& result, Count room) {
  const GuessGame truth(result.secret);
  const Count first = (room - 1) / 2;
  const Range cut =
      result.guesses <= room ? Range{1, 0} : Range{first + 1, result.guesses - (room - 1 - first)};
  std::string text;
  for (const auto& [ordinal, guess, hint] : result.story.turns) {
    if (!cut.contains(ordinal)) {
      text += concat("  ", alignLeft(concat("guess ", ordinal, ":"), 9), " ", guess, " -> ",
                     protocolWord(hint), hint == truth.evaluate(guess) ? "\n" : " (a lie)\n");
    } else if (ordinal == cut.low) {
      text += concat("  ... ", cut.size(), " more\n");
    }
  }
  return text;
}

std::string lastLinesOfStderr(const std::string& bytes, Count room) {
  std::vector<std::string> lines;
  std::istringstream stream(bytes);
  for (std::string line; std::getline(stream, line);) {
    if (!trimmed(line).empty()) {
      line.erase(line.find_last_not_of('\r') + 1);
      std::replace(line.begin(), line.end(), '\t', ' ');  // Java indents its stack traces so
      lines.push_back(concat("  ", shown(line, screenWidth - 2), "\n"));
    }
  }
  const std::string text = lines.empty() ? "" : "Its stderr ended:\n";
  return std::accumulate(lines.end() - std::min<Count>(std::ssize(lines), room), lines.end(), text);
}

std::string quotedForShell(std::string_view word) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789+,-./:=@_";
  if (!word.empty() && lowerCaseSingleSpaced(word).find_first_not_of(plain) == std::string::npos) {
    return std::string(word);
  }
  // Only between $' and ' does a shell turn \xNN back into its byte.
  const bool hasEscapes = escaped(word) != word;
  std::string text = hasEscapes ? "$'" : "'";
  for (const char c : word) {
    if (hasEscapes && (c == '\'' || c == '\\')) {
      text += {'\\', c};
    } else {
      text += c == '\'' ? "'\\''" : escaped({&c, 1});
    }
  }
  return text + "'";
}

std::string howToReplay(Game game, const Settings& settings) {
  std::string line =
      concat("Replay: guess-grade", optionsToRepeat(settings),
             game.kind == Game::Kind::Devious ? " --devious " : " --secret ", game.number, " --");
  for (const std::string& word : settings.command) {
    line += concat(" ", quotedForShell(word));
  }
  return line + "\n";
}

// As a terminal shows them, where a long line wraps.
Count linesIn(const std::string& text) {
  Count lines = 0;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    lines += 1 + std::max<Count>(std::ssize(line) - 1, 0) / Count{screenWidth};
  }
  return lines;
}

// The turns and the solver's stderr share the room that the rest leaves.
std::string withStory(std::string head, const Result& result, const Settings& settings) {
  head += result.game.kind == Game::Kind::Devious
              ? concat("\nDevious game ", result.game.number, ", whose hints fit the secret ",
                       result.secret, ":\n")
              : concat("\nThe game with the secret ", result.game.number, ":\n");
  const std::string sentence = wordingOf(result, settings).sentence + "\n";
  const std::string replay = result.passed() ? "" : howToReplay(result.game, settings);
  const Count room = screenLines - linesIn(concat(head, sentence, replay));
  const std::string errors = lastLinesOfStderr(
      result.story.endOfStderr, std::clamp<Count>(room - fewestTurnLines - 1, 1, mostStderrLines));
  return concat(head, turnByTurn(result, std::max(room - linesIn(errors), fewestTurnLines)),
                sentence, errors, replay);
}

}  // namespace

std::string report(const Grade& grade, const Settings& settings) {
  const std::vector<Result>& results = grade.results;
  const Count planned = grade.planned;
  std::vector<const Result*> failures;
  for (const Result& result : results) {
    if (!result.passed()) {
      failures.push_back(&result);
    }
  }
  const std::string score =
      concat(results.size() - failures.size(), " of ", planned, grade.sampled ? " sampled" : "",
             planned == 1 ? " game" : " games");
  if (failures.empty()) {
    const std::string verdict = concat("PASS ", score, guessCounts(grade, settings), "\n");
    return planned == 1 ? withStory(verdict, results.front(), settings) : verdict;
  }
  const std::string_view stop = grade.unplayed() > 0 ? "; stopped after the third timeout" : "";
  return withStory(concat("FAIL ", score, " passed", stop, "\n", failureCounts(failures, settings),
                          firstSecrets(failures)),
                   *failures.front(), settings);
}

}  // namespace guess::grade
