#include "class/assessment.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "console/strings.hpp"
#include "judge/play_plan.hpp"
#include "judge/scorecard.hpp"
#include "report/excerpt.hpp"
#include "report/note.hpp"
#include "report/report.hpp"
#include "report/words.hpp"
#include "text/quoting.hpp"
#include "text/readable.hpp"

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

}  // namespace

Assessment assessmentOf(const Grade& grade, const std::string& forOption) {
  const bool isUnderstood = grade.marks.front().doubts.empty();
  return {.standing = grade.standing,
          .marks = columnsFor(grade.marks),
          .worst = isUnderstood ? grade.scorecard.worstGuesses() : 0,
          .note = onOneLine(noteOn(grade, forOption)),
          .report = report(grade),
          .hasStarted = !failedToStart(grade)};
}

Assessment assessmentOf(const BuildFailure& failure, const Settings& settings) {
  const std::string output = withoutPath(settings.folder, failure.output);
  const std::string errors = excerptOf("It printed", output, Keep::Start, 20);
  std::vector<Earned> marks = columnsFor(marksFor(unplayedScorecard(settings), settings));
  std::replace(marks.begin(), marks.end(), Earned::Unknown, Earned::No);
  return {.standing = Standing::Fail,
          .marks = marks,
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
