#include "class/class.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <map>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "class/report_files.hpp"
#include "class/student.hpp"
#include "console/strings.hpp"
#include "judge/marks.hpp"
#include "os/progress_line.hpp"
#include "report/csv.hpp"
#include "text/readable.hpp"

namespace guess::grade {
namespace {

// In the order of the enum.
constexpr auto earnedNames = std::to_array<std::string_view>({"", "yes", "no", ""});

// Programs read these, so they are fixed.
std::vector<std::string> columnNames(const Settings& settings) {
  std::vector<std::string> names = markNames(settings);
  names.insert(names.begin(), {"submission", "verdict"});
  names.insert(names.end(), {"worst", "note"});
  return names;
}

std::vector<std::string> cellsOf(const std::string& submission, const Assessment& assessment,
                                 std::size_t columns) {
  std::vector<std::string> cells{readable(submission), nameOf(assessment.standing)};
  for (const Earned earned : assessment.marks) {
    cells.emplace_back(earnedNames.at(static_cast<std::size_t>(earned)));
  }
  cells.resize(columns - 2);  // an error has no marks
  cells.push_back(assessment.worst > 0 ? concat(assessment.worst) : "");
  cells.push_back(assessment.note);
  return cells;
}

// Each is as wide as its name, and the first as any submission's.
std::vector<std::size_t> widthsOf(const std::vector<std::string>& names,
                                  const std::vector<std::string>& submissions) {
  std::vector<std::size_t> widths(names.size());
  std::transform(names.begin(), names.end(), widths.begin(), columnsOf);
  for (const std::string& submission : submissions) {
    widths.front() = std::max(widths.front(), columnsOf(readable(submission)));
  }
  return widths;
}

std::string alignedLine(const std::vector<std::string>& cells,
                        const std::vector<std::size_t>& widths) {
  std::string line;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    line += paddedTo(widths[i], cells[i]) + "  ";
  }
  return line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
}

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

// A mistyped command must not cost a student the grade that they had.
void fileReport(const std::string& folder, const std::string& submission, Assessment& assessment) {
  if (assessment.standing == Standing::Error && hasEarlierGrade(folder, submission)) {
    assessment.note += " / its earlier report was kept";
  } else {
    writeReport(folder, submission, assessment.report);
  }
}

}  // namespace

Status gradeClass(const Settings& settings, std::ostream& out) {
  const std::vector<std::string>& submissions = settings.submissions;
  if (settings.reportsFolder) {
    prepareReportsFolder(*settings.reportsFolder, submissions);
  }
  const std::vector<std::string> names = columnNames(settings);
  const std::vector<std::size_t> widths = widthsOf(names, submissions);
  const auto lineOf = [&](const std::vector<std::string>& cells) {
    return settings.csv ? csvLine(cells) : alignedLine(cells, widths);
  };
  out << lineOf(names);
  std::map<Standing, std::size_t> totals;
  for (std::size_t i = 0; i < submissions.size() && out.flush(); ++i) {
    Assessment assessment = assessInView(i, settings);
    if (settings.reportsFolder) {
      fileReport(*settings.reportsFolder, submissions[i], assessment);
    }
    out << lineOf(cellsOf(submissions[i], assessment, names.size()));
    ++totals[assessment.standing];
  }
  if (!settings.csv) {
    out << counted(std::ssize(submissions), "submission", "submissions");
    for (const auto& [standing, count] : totals) {
      out << ", " << count << ' ' << nameOf(standing);
    }
    out << '\n';
  }
  if (totals[Standing::Error] == submissions.size()) {
    return Status::NotGraded;
  }
  return totals[Standing::Pass] == submissions.size() ? Status::Passed : Status::Failed;
}

}  // namespace guess::grade
