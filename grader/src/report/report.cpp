#include "report/report.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "console/strings.hpp"
#include "guess/exact_search.hpp"
#include "guess/range.hpp"
#include "guess/review.hpp"
#include "judge/doubts.hpp"
#include "judge/marks.hpp"
#include "judge/scorecard.hpp"
#include "options/own_options.hpp"
#include "options/settings.hpp"
#include "play/result.hpp"
#include "report/advice.hpp"
#include "report/parts.hpp"
#include "report/remark.hpp"
#include "report/replay.hpp"
#include "report/warnings.hpp"
#include "text/readable.hpp"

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
std::string firstLine(const Grade& grade) {
  const Scorecard& scorecard = grade.scorecard;
  const std::string games = scorecard.sampled
                                ? counted(scorecard.planned(), "sampled game", "sampled games")
                                : counted(scorecard.planned(), "game", "games");
  const std::string score = concat(nameOf(grade.standing), " ", scorecard.passed(), " of ", games);
  if (grade.standing == Standing::Pass) {
    return concat(score, ": worst ", scorecard.worstGuesses(), ", mean ",
                  twoDecimals(scorecard.meanGuesses()), " guesses", optimum(grade.settings), "\n");
  }
  if (scorecard.results.size() == scorecard.games.size()) {
    return concat(score, " passed\n");
  }
  const bool onlyTimedOut =
      std::none_of(scorecard.results.begin(), scorecard.results.end(), [](const Result& result) {
        return result.stop.kind == Stop::Kind::Unanswered ||
               result.stop.kind == Stop::Kind::Flooded;
      });
  return concat(score, " passed; stopped after the third ", onlyTimedOut ? "timeout" : "stuck game",
                "\n");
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
std::string remarks(const Grade& grade) {
  const Scorecard& scorecard = grade.scorecard;
  std::string text;
  if (scorecard.unplayed() > 0) {
    text = concat("Since three games got stuck, ",
                  counted(scorecard.unplayed(), "other was", "others were"),
                  " not played to the end.\n");
  }
  for (const Warning& warning : warningsOn(grade)) {
    text += warning.sentence + "\n";
  }
  if (scorecard.failed() > 0 || scorecard.sampled) {
    text += tooFewTries(grade.settings);
  }
  return text + offerOfMax(scorecard, grade.settings);
}

// The game gets the rows that are left. If those are too few, the parts above it make way, from the
// last. If the marks and the advice leave no room, the replay must show it.
std::string onOneScreen(std::vector<std::string> above, const Result& shown,
                        const std::optional<Doubt>& doubt, std::size_t rowsOfAdvice,
                        const Settings& settings) {
  constexpr std::size_t leastRoom = 2;
  std::string marks = above.front();
  for (; !above.empty(); above.pop_back()) {
    for (std::size_t room = screenHeight; room >= leastRoom; --room) {
      std::string text = joined(above, "") + gameReport(shown, doubt, settings, room);
      if (rowsOnScreen(text) + rowsOfAdvice <= screenHeight) {
        return text;
      }
    }
  }
  return marks;
}

// The first that a game shows to be lost, or else the first that is in doubt.
const Mark* markToShow(const std::vector<Mark>& marks) {
  auto mark = std::find_if(marks.begin(), marks.end(),
                           [](const Mark& one) { return one.example != nullptr; });
  if (mark == marks.end()) {
    mark = std::find_if(marks.begin(), marks.end(),
                        [](const Mark& one) { return !one.doubts.empty(); });
  }
  return mark == marks.end() ? nullptr : &*mark;
}

std::optional<Doubt> likeliestDoubtAbout(const Mark* mark) {
  if (mark == nullptr || mark->doubts.empty()) {
    return std::nullopt;
  }
  return mark->doubts.front();
}

// It does not repeat a doubt that the lines on the marks have named.
std::string linesOfAdvice(const Grade& grade, const std::string& markLines) {
  Note advice = adviceOnDoubts(grade, optionToPickCommand(grade.settings.command));
  for (Remark& remark : advice) {
    const bool isNamed = markLines.find(remark.text) != std::string::npos;
    remark.text = isNamed ? "" : concat("Also, ", remark.text, ".");
  }
  return onLines(advice);
}

std::string replayLine(const Result& result, const std::optional<Doubt>& doubt,
                       const Settings& settings) {
  const bool isWanted = result.failed() || doubt;
  return isWanted ? concat("Replay: ", replayCommand(result, doubt, settings), "\n") : "";
}

std::string reportOnChosenGames(const Grade& grade) {
  const Mark* const mark = markToShow(grade.marks);
  const std::optional<Doubt> doubt = likeliestDoubtAbout(mark);
  const std::string why = doubt ? linesOnMarks({*mark}, grade.settings) : "";
  std::string text = firstLine(grade) + fittedToScreen(why + remarks(grade));
  for (const Result& result : grade.scorecard.results) {
    const bool sharesDoubt =
        doubt && (result.failed() || doubtAboutEnding(result, grade.scorecard));
    const std::optional<Doubt> own = sharesDoubt ? doubt : std::nullopt;
    const std::size_t room = result.steps.size() + screenHeight;
    text += fittedToScreen(gameReport(result, own, grade.settings, room));
    if (&result == &grade.scorecard.results.back()) {
      text += linesOfAdvice(grade, why);
    }
    text += replayLine(result, own, grade.settings);
  }
  return text;
}

}  // namespace

std::string report(const Grade& grade) {
  const Settings& settings = grade.settings;
  if (!settings.chosenGames.empty()) {
    return reportOnChosenGames(grade);
  }
  const std::string markLines =
      linesOnMarks(grade.marks, settings) + otherFailures(grade.marks, grade.scorecard);
  const Mark* const mark = markToShow(grade.marks);
  if (mark == nullptr) {
    return firstLine(grade) + fittedToScreen(markLines + remarks(grade));
  }
  std::vector<std::string> above{firstLine(grade) + markLines, remarks(grade)};
  const Scorecard& scorecard = grade.scorecard;
  const std::optional<Doubt> doubt = likeliestDoubtAbout(mark);
  if (!doubt) {
    above.push_back(failingSecrets(scorecard, settings) + sameLength(scorecard, settings));
  }
  above.push_back(twoEnds(scorecard, settings));
  const Result& shown = doubt ? *doubt->game : *mark->example;
  const std::string advice = linesOfAdvice(grade, markLines);
  return fittedToScreen(onOneScreen(above, shown, doubt, rowsOnScreen(advice), settings)) + advice +
         replayLine(shown, doubt, settings);
}

}  // namespace guess::grade
