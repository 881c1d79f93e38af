#include "grade/report/report.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "grade/plan/game.hpp"
#include "grade/play/result.hpp"
#include "grade/report/explanation.hpp"
#include "grade/report/game_story.hpp"
#include "grade/report/remarks.hpp"
#include "guess/exact_search.hpp"
#include "guess/range.hpp"
#include "guess/review.hpp"

namespace guess::grade {
namespace {

constexpr Count screenLines = 23;  // and one for the shell's prompt
constexpr Count noLimit = INT64_MAX;
constexpr Count mostKindsListed = 4;
constexpr std::size_t mostSecretsListed = 8;

// The worst and the mean that perfect play has, as far as they are known.
std::string optimum(const Settings& settings) {
  const std::optional<int> worst = shortestWinOn(settings.range, settings.lies);
  if (!worst) {
    return "";
  }
  std::string text = concat("; optimum ", *worst);
  if (settings.lies == 0) {
    text += ", " + twoDecimals(par(settings.range.size(), Yardstick::Average));
  }
  return text;
}

// Programs read this line, so its form is fixed.
std::string firstLine(const Scorecard& scorecard, const Settings& settings) {
  const std::string games = scorecard.sampled
                                ? counted(scorecard.planned, "sampled game", "sampled games")
                                : counted(scorecard.planned, "game", "games");
  const std::string score = concat(scorecard.passed(), " of ", games);
  if (scorecard.failed() == 0) {
    return concat("PASS ", score, ": worst ", scorecard.worstGuesses(), ", mean ",
                  twoDecimals(scorecard.meanGuesses()), " guesses", optimum(settings), "\n");
  }
  if (scorecard.unplayed() > 0) {
    return concat("FAIL ", score, " passed; stopped after the third timeout\n");
  }
  return concat("FAIL ", score, " passed\n");
}

std::string countLine(Count games, std::string_view what) {
  return concat("  ", counted(games, "game", "games"), ": ", what, "\n");
}

std::string kindsOfFailure(const Scorecard& scorecard, const Settings& settings) {
  std::string text;
  Count kindsListed = 0;
  Count unlisted = scorecard.failed();
  for (const auto& [verdict, games] : scorecard.failureCounts()) {
    if (kindsListed == mostKindsListed) {
      text += countLine(unlisted, "other failures");
      break;
    }
    text += countLine(games, kindOf(verdict, settings));
    ++kindsListed;
    unlisted -= games;
  }
  if (scorecard.unplayed() > 0) {
    text += countLine(scorecard.unplayed(), "not played, so the score above is no mark");
  }
  return text;
}

std::string failingSecrets(const Scorecard& scorecard) {
  std::vector<std::string> listed;
  const auto line = [&listed] { return "Failing secrets: " + joined(listed, ", "); };
  for (const Result& result : scorecard.results) {
    if (result.passed()) {
      continue;
    }
    const std::string name = result.game.kind == Game::Kind::Devious
                                 ? concat("devious game ", result.game.number)
                                 : concat(result.secret);
    const bool fits = concat(line(), ", ", name, ", ...").size() <= screenWidth;
    if (listed.size() == mostSecretsListed || !fits) {
      return line() + ", ...\n";
    }
    listed.push_back(name);
  }
  return line() + "\n";
}

const Result& firstFailure(const Scorecard& scorecard) {
  return *std::find_if(scorecard.results.begin(), scorecard.results.end(),
                       [](const Result& result) { return !result.passed(); });
}

}  // namespace

std::string report(const Scorecard& scorecard, const Settings& settings) {
  std::string text = firstLine(scorecard, settings);
  if (scorecard.failed() > 0) {
    text += kindsOfFailure(scorecard, settings);
    // It is the hints that fail a scripted game, and its secret may well pass with others.
    if (firstFailure(scorecard).game.kind != Game::Kind::Scripted) {
      text += failingSecrets(scorecard);
    }
  }
  text += remarks(scorecard, settings);
  if (!settings.chosenGames.empty()) {
    for (const Result& result : scorecard.results) {
      text += tellGame(result, settings, noLimit);
    }
  } else if (scorecard.failed() > 0) {
    text += tellGame(firstFailure(scorecard), settings, screenLines - screenLinesOf(text));
  }
  return text;
}

}  // namespace guess::grade
