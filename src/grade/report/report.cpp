#include "grade/report/report.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "grade/play/result.hpp"
#include "grade/report/parts.hpp"
#include "grade/report/replay.hpp"
#include "grade/report/warnings.hpp"
#include "grade/report/words.hpp"
#include "grade/text/readable.hpp"
#include "guess/exact_search.hpp"
#include "guess/range.hpp"
#include "guess/review.hpp"

namespace guess::grade {
namespace {

constexpr std::size_t screenHeight = 24;
constexpr std::size_t mostKindsListed = 3;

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

std::string countsOf(const std::vector<FailureCount>& failures, const Scorecard& scorecard) {
  std::string text;
  Count others = scorecard.failed();
  for (std::size_t i = 0; i < std::min(failures.size(), mostKindsListed); ++i) {
    text += countLine(failures[i].games, failures[i].kind);
    others -= failures[i].games;
  }
  if (others > 0) {
    text += countLine(others, "failed in other ways");
  }
  if (scorecard.unplayed() > 0) {
    text += countLine(scorecard.unplayed(), "not played, since three games had already got stuck");
  }
  return text;
}

std::string tooFewTries(const Settings& settings) {
  const std::optional<int> needed = shortestWinOn(settings.range, settings.lies);
  if (!needed || *needed <= settings.tries()) {
    return "";
  }
  return concat("No program can pass every game in ", counted(settings.tries(), "try", "tries"),
                ": perfect play needs ", *needed, ".\n");
}

// A program with another range in mind makes guesses, but does not reach the top of this one.
std::string offerOfMax(const Scorecard& scorecard, const Settings& settings) {
  const Result& top =
      *std::max_element(scorecard.results.begin(), scorecard.results.end(),
                        [](const Result& a, const Result& b) { return a.secret < b.secret; });
  if (settings.hasGivenMax || top.found || top.passed() || top.guesses() == 0) {
    return "";
  }
  return concat("The range was ", settings.range, ". If the sheet has another, give --max.\n");
}

// About the program as a whole, and not about one game. Usually there are none.
std::string remarks(const Scorecard& scorecard, const Settings& settings) {
  std::string text;
  for (const Warning& warning : warningsOn(scorecard)) {
    text += warning.sentence + "\n";
  }
  if (scorecard.failed() > 0 || scorecard.sampled) {
    text += tooFewTries(settings);
  }
  return text + offerOfMax(scorecard, settings);
}

// The game gets the rows that are left. If those are too few, the two ends make way.
std::string onOneScreen(const std::string& top, const std::string& ends, const Result& shown,
                        const Settings& settings) {
  constexpr std::size_t leastRoom = 2;
  std::string text;
  for (const std::string& above : {top + ends, top}) {
    for (std::size_t room = screenHeight; room >= leastRoom; --room) {
      text = above + gameReport(shown, settings, room);
      if (rowsOnScreen(text) <= screenHeight) {
        return text;
      }
    }
  }
  return text;
}

std::string replayLine(const Result& result, const Settings& settings) {
  return result.passed() ? "" : concat("Replay: ", replayCommand(result.game, settings), "\n");
}

}  // namespace

std::string report(const Scorecard& scorecard, const Settings& settings) {
  const std::vector<FailureCount> failures =
      scorecard.failureCounts([&](const Result& result) { return kindOf(result, settings); });
  const std::string first = firstLine(scorecard, settings);
  const std::string summary =
      concat(countsOf(failures, scorecard), failingSecrets(scorecard, settings),
             sameLength(scorecard, settings), remarks(scorecard, settings));
  if (settings.chosenGames.empty() && !failures.empty()) {
    const Result& shown = *failures.front().first;
    return fittedToScreen(
               onOneScreen(first + summary, twoEnds(scorecard, settings), shown, settings)) +
           replayLine(shown, settings);
  }
  std::string text = first + fittedToScreen(summary);
  if (!settings.chosenGames.empty()) {
    for (const Result& result : scorecard.results) {
      text += fittedToScreen(gameReport(result, settings, result.steps.size() + screenHeight)) +
              replayLine(result, settings);
    }
  }
  return text;
}

}  // namespace guess::grade
