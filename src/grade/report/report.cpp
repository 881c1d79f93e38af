#include "grade/report/report.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "console/strings.hpp"
#include "grade/play/result.hpp"
#include "grade/report/explanation.hpp"
#include "grade/report/failing_games.hpp"
#include "grade/report/forgiven.hpp"
#include "grade/report/game_story.hpp"
#include "guess/exact_search.hpp"
#include "guess/range.hpp"
#include "guess/review.hpp"

namespace guess::grade {
namespace {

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
  for (const auto& [verdict, games] : scorecard.failureCounts()) {
    text += countLine(games, kindOf(verdict, settings));
  }
  if (scorecard.unplayed() > 0) {
    text += countLine(scorecard.unplayed(), "not played, so the score above is no mark");
  }
  return text;
}

std::string tooFewTries(const Settings& settings) {
  const std::optional<int> needed = shortestWinOn(settings.range, settings.lies);
  if (!needed || *needed <= settings.tries()) {
    return "";
  }
  return concat("No solver can pass every game in ", counted(settings.tries(), "try", "tries"),
                ": perfect play needs ", *needed, ".\n");
}

// A random search never needs more tries than there are numbers, unless it repeats itself.
std::string pointerToTries(const Scorecard& scorecard, const Settings& settings) {
  const bool ranOutOfTries =
      std::any_of(scorecard.results.begin(), scorecard.results.end(),
                  [](const Result& result) { return result.verdict == Verdict::OutOfTries; });
  if (!ranOutOfTries || settings.tries() >= settings.range.size()) {
    return "";
  }
  return concat("If it is allowed to guess at random, give it --tries ", settings.range.size(),
                ".\n");
}

// About the solver as a whole, and not about one game. Usually there are none.
std::string remarks(const Scorecard& scorecard, const Settings& settings) {
  std::string text;
  if (scorecard.solverIsRandom) {
    text += "The solver is random: the same hints led to different guesses.\n";
    text +=
        scorecard.failed() == 0 ? "So this pass is no proof.\n" : "So a failure may not replay.\n";
    text += pointerToTries(scorecard, settings);
  }
  if (scorecard.failed() > 0 || scorecard.sampled) {
    text += tooFewTries(settings);
  }
  if (scorecard.failed() == 0) {
    for (const Warning& warning : whatWasForgiven(scorecard)) {
      text += wrapped(warning.lines);
    }
  }
  return text;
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
    text += failingGames(scorecard, settings);
  }
  text += remarks(scorecard, settings);
  if (!settings.chosenGames.empty()) {
    for (const Result& result : scorecard.results) {
      text += tellGame(result, settings, text);
    }
  } else if (scorecard.failed() > 0) {
    text += tellGame(firstFailure(scorecard), settings, text);
  }
  return text;
}

}  // namespace guess::grade
