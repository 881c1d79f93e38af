#include "class/class.hpp"

#include <cstddef>
#include <iterator>
#include <map>
#include <ostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "class/assessment.hpp"
#include "class/report_files.hpp"
#include "class/rows.hpp"
#include "class/student.hpp"
#include "console/strings.hpp"
#include "guess/range.hpp"
#include "judge/marks.hpp"
#include "os/progress_line.hpp"
#include "text/readable.hpp"

namespace guess::grade {
namespace {

Assessment assessInView(std::size_t index, const Settings& settings) {
  const std::string& submission = settings.submissions[index];
  // The end of a path tells most, and the line must not wrap.
  std::string name = readable(submission);
  while (columnsOf(name) > screenWidth / 2) {
    name.erase(0, lengthOfPrintable(name));
  }
  const ProgressLine progress;
  progress.show(concat(settings.submissions.size() - index, " left: ", name, " "));
  return assess(submission, settings);
}

// False if it could not be written. The note tells of that, and of a report that was kept.
bool fileReport(const std::string& folder, const std::string& submission, Assessment& assessment) {
  if (hasReadOnlyReport(folder, submission)) {
    assessment.note.push_back(
        {"its earlier report is read-only, and was kept", "read-only report kept"});
    return true;
  }
  // A mistyped command must not cost a student the grade that they had.
  if (assessment.standing == Standing::Error && hasEarlierGrade(folder, submission)) {
    assessment.note.push_back({"its earlier report was kept"});
    return true;
  }
  try {
    writeReport(folder, submission, assessment.report);
    return true;
  } catch (const std::runtime_error& error) {
    assessment.note.push_back({error.what(), "report not written"});
    return false;
  }
}

}  // namespace

Status gradeClass(const Settings& settings, std::ostream& out) {
  const std::vector<std::string>& submissions = settings.submissions;
  if (settings.reportsFolder) {
    prepareReportsFolder(*settings.reportsFolder, submissions);
  }
  ClassTable table(settings);
  out << (settings.csv ? csvHeader(settings) : table.header());
  std::map<Standing, Count> totals;
  bool lacksReport = false;
  for (std::size_t i = 0; i < submissions.size() && out.flush(); ++i) {
    Assessment assessment = assessInView(i, settings);
    if (settings.reportsFolder &&
        !fileReport(*settings.reportsFolder, submissions[i], assessment)) {
      lacksReport = true;
    }
    out << (settings.csv ? csvRowOf(submissions[i], assessment, settings)
                         : table.addRow(submissions[i], assessment));
    ++totals[assessment.standing];
  }
  if (!settings.csv) {
    out << table.ending(totals);
  }
  if (lacksReport || totals[Standing::Error] == std::ssize(submissions)) {
    return Status::NotGraded;
  }
  return totals[Standing::Pass] == std::ssize(submissions) ? Status::Passed : Status::Failed;
}

}  // namespace guess::grade
