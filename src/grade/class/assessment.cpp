#include "grade/class/assessment.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "console/strings.hpp"
#include "grade/grading.hpp"
#include "grade/play/offers.hpp"
#include "grade/play/result.hpp"
#include "grade/report/excerpt.hpp"
#include "grade/report/parts.hpp"
#include "grade/report/report.hpp"
#include "grade/report/warnings.hpp"
#include "grade/report/words.hpp"
#include "grade/scorecard.hpp"
#include "grade/text/quoting.hpp"
#include "grade/text/readable.hpp"
#include "grade/text/screen.hpp"

namespace guess::grade {
namespace {

std::vector<Earned> columnsFor(const std::vector<Mark>& marks) {
  std::vector<Earned> columns;
  columns.reserve(marks.size());
  for (const Mark& mark : marks) {
    columns.push_back(mark.earned);
  }
  return columns;
}

std::string withCauseIn(const std::string& output, const std::string& failure) {
  constexpr std::size_t longestCause = 200;
  const std::string cause = lineWithCause(shownText(output));
  return cause.empty() ? failure : concat(failure, ": \"", shortened(cause, longestCause), "\"");
}

// The cause of each mark that is lost, and what to try for one that is unknown.
std::vector<std::string> notesOn(const std::vector<Mark>& marks, const Settings& settings) {
  std::vector<std::string> notes;
  for (const Mark& mark : marks) {
    if (mark.example == nullptr) {
      continue;
    }
    std::string note = namesOf(mark.fault, *mark.example, settings).cause;
    if (mark.earned == Earned::Unknown) {
      note = whatWasUnclear(*mark.example);
      for (const Offer& offer : mark.example->offers) {
        note += " / " + adviceOn(offer);
      }
    } else if (!mark.example->game.isPlain()) {
      note = concat(mark.name, ": ", note);
    }
    if (std::find(notes.begin(), notes.end(), note) == notes.end()) {
      notes.push_back(note);
    }
  }
  return notes;
}

}  // namespace

Assessment assessmentOf(const Learned& learned, const Settings& settings) {
  const Scorecard& scorecard = learned.scorecard;
  const std::vector<Mark> marks = marksFor(scorecard, settings);
  const Standing standing = standingWith(marks);
  std::vector<std::string> notes = notesOn(marks, settings);
  const Result& first = scorecard.results.front();
  const bool failedToStart =
      standing == Standing::Fail && scorecard.neverGuessed() && first.stop.endedBadly();
  if (failedToStart) {
    const std::string failure =
        "before its first guess, it " + whatHappened(first.search, first, settings);
    notes = {withCauseIn(first.lastWords, failure)};
  } else if (standing != Standing::Unclear) {
    for (const Warning& warning : warningsOn(scorecard)) {
      notes.push_back(warning.brief);
    }
  }
  for (const Offer& offer : learned.offers) {
    notes.push_back("added " + offer.option());
  }
  const std::string text = standing == Standing::Unclear
                               ? fittedToScreen("UNCLEAR: a person must look at this program.\n" +
                                                linesOnMarks(marks, settings))
                               : report(scorecard, settings);
  const bool isUnderstood = misunderstoodGame(scorecard) == nullptr;
  return {.standing = standing,
          .marks = columnsFor(marks),
          .worst = isUnderstood ? scorecard.worstGuesses() : 0,
          .note = joined(notes, " / "),
          .report = text,
          .hasStarted = !failedToStart};
}

Assessment assessmentOf(const BuildFailure& failure, const Settings& settings) {
  const std::string output = withoutPath(settings.folder, failure.output);
  const std::string errors = excerptOf("It printed", output, Keep::Start, 20);
  return {.standing = Standing::Fail,
          .marks = columnsFor(marksFor(unplayedScorecard(settings), settings)),
          .note = withCauseIn(output, failure.cause),
          .report = fittedToScreen(concat("FAIL: ", failure.cause, ".\n", errors))};
}

Assessment assessmentOfError(const std::string& cause) {
  const std::string note = replaced(cause, "\n", " ");
  return {.standing = Standing::Error,
          .marks = {},
          .note = note,
          .report = fittedToScreen(concat("ERROR: ", note, "\n"))};
}

}  // namespace guess::grade
