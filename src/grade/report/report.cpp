#include "grade/report/report.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "console/strings.hpp"
#include "grade/marks.hpp"
#include "grade/play/result.hpp"
#include "grade/report/parts.hpp"
#include "grade/report/replay.hpp"
#include "grade/report/warnings.hpp"
#include "grade/text/readable.hpp"
#include "guess/exact_search.hpp"
#include "guess/range.hpp"
#include "guess/review.hpp"

namespace guess::grade {
namespace {

constexpr std::size_t screenHeight = 24;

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
                                ? counted(scorecard.planned(), "sampled game", "sampled games")
                                : counted(scorecard.planned(), "game", "games");
  const std::string score = concat(scorecard.passed(), " of ", games);
  if (scorecard.failed() == 0) {
    return concat("PASS ", score, ": worst ", scorecard.worstGuesses(), ", mean ",
                  twoDecimals(scorecard.meanGuesses()), " guesses", optimum(settings), "\n");
  }
  if (scorecard.results.size() == scorecard.games.size()) {
    return concat("FAIL ", score, " passed\n");
  }
  const bool onlyTimedOut =
      std::none_of(scorecard.results.begin(), scorecard.results.end(), [](const Result& result) {
        return result.stop.kind == Stop::Kind::Unanswered ||
               result.stop.kind == Stop::Kind::Flooded;
      });
  return concat("FAIL ", score, " passed; stopped after the third ",
                onlyTimedOut ? "timeout" : "stuck game", "\n");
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
  if (settings.hasGivenMax || top.search == Verdict::Passed || top.guesses() == 0) {
    return "";
  }
  return concat("The range was ", settings.range, ". If the sheet has another, give --max.\n");
}

// About the program as a whole, and not about one game. Usually there are none.
std::string remarks(const Scorecard& scorecard, const Settings& settings) {
  std::string text;
  if (scorecard.unplayed() > 0) {
    text = concat("Since three games got stuck, ",
                  counted(scorecard.unplayed(), "other was", "others were"),
                  " not played to the end.\n");
  }
  for (const Warning& warning : warningsOn(scorecard)) {
    text += warning.sentence + "\n";
  }
  if (scorecard.failed() > 0 || scorecard.sampled) {
    text += tooFewTries(settings);
  }
  return text + offerOfMax(scorecard, settings);
}

// The game gets the rows that are left. If those are too few, the parts above it make way, from the
// last. If the marks alone leave no room, the replay must show it.
std::string onOneScreen(std::vector<std::string> above, const Result& shown,
                        const Settings& settings) {
  constexpr std::size_t leastRoom = 2;
  std::string marks = above.front();
  for (; !above.empty(); above.pop_back()) {
    for (std::size_t room = screenHeight; room >= leastRoom; --room) {
      std::string text = joined(above, "") + gameReport(shown, settings, room);
      if (rowsOnScreen(text) <= screenHeight) {
        return text;
      }
    }
  }
  return marks;
}

// The game that shows the first mark that is lost, or else the first that is unknown.
const Result* gameToShow(const std::vector<Mark>& marks) {
  for (const Earned earned : {Earned::No, Earned::Unknown}) {
    for (const Mark& mark : marks) {
      if (mark.earned == earned && mark.example != nullptr) {
        return mark.example;
      }
    }
  }
  return nullptr;
}

std::string replayLine(const Result& result, const Settings& settings) {
  return result.failed() ? concat("Replay: ", replayCommand(result, settings), "\n") : "";
}

std::string reportOnChosenGames(const Scorecard& scorecard, const Settings& settings) {
  std::string text = firstLine(scorecard, settings) + fittedToScreen(remarks(scorecard, settings));
  for (const Result& result : scorecard.results) {
    text += fittedToScreen(gameReport(result, settings, result.steps.size() + screenHeight)) +
            replayLine(result, settings);
  }
  return text;
}

}  // namespace

std::string report(const Scorecard& scorecard, const Settings& settings) {
  if (!settings.chosenGames.empty()) {
    return reportOnChosenGames(scorecard, settings);
  }
  const std::vector<Mark> marks = marksFor(scorecard, settings);
  const std::string first = firstLine(scorecard, settings);
  const std::string markLines = linesOnMarks(marks, settings);
  const Result* const shown = gameToShow(marks);
  if (scorecard.failed() == 0 || shown == nullptr) {
    return first + fittedToScreen(markLines + remarks(scorecard, settings));
  }
  const std::vector<std::string> above{
      first + markLines, remarks(scorecard, settings),
      failingSecrets(scorecard, settings) + sameLength(scorecard, settings),
      twoEnds(scorecard, settings)};
  return fittedToScreen(onOneScreen(above, *shown, settings)) + replayLine(*shown, settings);
}

}  // namespace guess::grade
