#include "class/assessment.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "console/line.hpp"
#include "console/strings.hpp"
#include "judge/play_plan.hpp"
#include "judge/scorecard.hpp"
#include "options/own_options.hpp"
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

// The student's own options, without any that the advice names again.
std::string optionsGivenBeside(const Note& note, const OwnOptions& own,
                               const std::string& forOption) {
  std::string given = concat(" ", writtenOut(own), " ");
  for (const Remark& remark : note) {
    for (const Advice& advice : remark.advice) {
      given = replaced(given, advice.options.substr(forOption.size()) + " ", " ");
    }
  }
  return std::string(trimmed(given));
}

}  // namespace

Assessment assessmentOf(const Grade& grade, const std::string& forOption) {
  const bool isUnderstood = grade.marks.front().doubts.empty();
  Note note = noteOn(grade, forOption);
  // No option would make this one complete, since the range or the walk is too large.
  if (grade.scorecard.sampled && !grade.settings.givenGames) {
    note.insert(note.begin(), {"a sample of the games"});
  }
  return {.standing = grade.standing,
          .marks = columnsFor(grade.marks),
          .worst = isUnderstood ? grade.scorecard.worstGuesses() : 0,
          .isSample = grade.scorecard.sampled && grade.settings.givenGames,
          .note = note,
          .given = optionsGivenBeside(note, grade.settings.own, forOption),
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
          .note = {{withCauseIn(output, failure.cause), failure.cause}},
          .report = fittedToScreen(concat("FAIL: ", failure.cause, ".\n", errors))};
}

Assessment assessmentOfError(const std::string& cause) {
  const std::string note = replaced(cause, "\n", " ");
  return {.standing = Standing::Error,
          .marks = {},
          .note = {{note, "could not be graded"}},
          .report = fittedToScreen(concat("ERROR: ", note, "\n"))};
}

}  // namespace guess::grade
