#include "class/rows.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "options/own_options.hpp"
#include "report/csv.hpp"
#include "report/remark.hpp"
#include "text/readable.hpp"

namespace guess::grade {
namespace {

constexpr std::size_t tableWidth = 100;
constexpr std::string_view sampleWarning = "sample, not for recording";

// In the order of the enum.
constexpr auto earnedNames = std::to_array<std::string_view>({"", "yes", "no", ""});

// Without that of the note.
std::vector<std::string> columnNames(const Settings& settings) {
  std::vector<std::string> names = markNames(settings);
  names.insert(names.begin(), {"submission", "verdict"});
  names.emplace_back("worst");
  return names;
}

std::vector<std::string> cellsOf(const std::string& submission, const Assessment& assessment,
                                 std::size_t columns) {
  std::vector<std::string> cells{readable(submission), nameOf(assessment.standing)};
  for (const Earned earned : assessment.marks) {
    cells.emplace_back(earnedNames.at(static_cast<std::size_t>(earned)));
  }
  cells.resize(columns - 1);  // an error has no marks
  cells.push_back(assessment.worst > 0 ? concat(assessment.worst) : "");
  return cells;
}

// A --for can ask one student for a mark that the class's options do not.
std::set<std::string> marksNobodyIsAskedFor(const Settings& sheet) {
  const std::vector<std::string> all = markNames(sheet);
  std::set<std::string> names(all.begin(), all.end());
  for (const std::string& submission : sheet.submissions) {
    for (const std::string& name : marksAskedBy(settingsFor(submission, sheet).talk)) {
      names.erase(name);
    }
  }
  return names;
}

std::string withAnyWarning(const Assessment& assessment, const std::string& note) {
  if (!assessment.isSample) {
    return note;
  }
  return concat(sampleWarning, note.empty() ? "" : " / ", note);
}

// As many as there is room for. The first is never left out, except for a sample's warning.
std::string shortCausesIn(const Assessment& assessment, std::size_t room) {
  std::vector<std::string> causes;
  for (const Remark& remark : assessment.note) {
    if (!remark.brief.empty() && std::count(causes.begin(), causes.end(), remark.brief) == 0) {
      causes.push_back(remark.brief);
    }
  }
  if (causes.empty()) {
    causes.emplace_back("see below");
  }
  const std::size_t least = assessment.isSample ? 0 : 1;
  while (causes.size() > least &&
         columnsOf(withAnyWarning(assessment, joined(causes, " / "))) > room) {
    causes.pop_back();
  }
  return joined(causes, " / ");
}

bool hasAdvice(const Remark& remark) { return !remark.advice.empty(); }

// The options that were given stand before the advice, so that --strict is last.
Note withOptionsGiven(const Assessment& assessment) {
  Note note = assessment.note;
  if (!assessment.given.empty()) {
    note.insert(std::find_if(note.begin(), note.end(), hasAdvice), {"given " + assessment.given});
  }
  return note;
}

// Nothing if it has advice, or is too long. The options given are named only if there is room.
std::optional<std::string> wholeNoteWithin(std::size_t room, const Assessment& assessment) {
  if (std::any_of(assessment.note.begin(), assessment.note.end(), hasAdvice)) {
    return std::nullopt;
  }
  for (const Note& note : {withOptionsGiven(assessment), assessment.note}) {
    if (note.empty() || columnsOf(withAnyWarning(assessment, onOneLine(note))) <= room) {
      return onOneLine(note);
    }
  }
  return std::nullopt;
}

}  // namespace

std::string csvHeader(const Settings& settings) {
  std::vector<std::string> names = columnNames(settings);
  names.emplace_back("note");
  return csvLine(names);
}

std::string csvRowOf(const std::string& submission, const Assessment& assessment,
                     const Settings& settings) {
  std::vector<std::string> cells = cellsOf(submission, assessment, columnNames(settings).size());
  cells.push_back(withAnyWarning(assessment, onOneLine(withOptionsGiven(assessment))));
  return csvLine(cells);
}

// Each column is as wide as its name, and the first as any submission's.
ClassTable::ClassTable(const Settings& settings) : names_(columnNames(settings)) {
  const std::set<std::string> leftOut = marksNobodyIsAskedFor(settings);
  for (std::size_t cell = 0; cell < names_.size(); ++cell) {
    if (!leftOut.contains(names_[cell])) {
      columns_.push_back({cell, names_[cell].size()});
    }
  }
  for (const std::string& submission : settings.submissions) {
    columns_.front().width = std::max(columns_.front().width, columnsOf(readable(submission)));
  }
}

std::string ClassTable::header() const { return startOfLine(names_) + "note\n"; }

std::string ClassTable::addRow(const std::string& submission, const Assessment& assessment) {
  hasSample_ = hasSample_ || assessment.isSample;

  const std::string start = startOfLine(cellsOf(submission, assessment, names_.size()));
  const std::size_t room = tableWidth - std::min(tableWidth, columnsOf(start));
  const std::optional<std::string> whole = wholeNoteWithin(room, assessment);
  const std::string note = whole.value_or(shortCausesIn(assessment, room));
  if (!whole && note != onOneLine(assessment.note)) {
    notes_ += concat("\n", readable(submission), ":\n", onLines(assessment.note));
  }
  const std::string line = start + withAnyWarning(assessment, note);
  return line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
}

std::string ClassTable::ending(const std::map<Standing, Count>& totals) const {
  Count submissions = 0;
  std::string verdicts;
  for (const auto& [standing, count] : totals) {
    submissions += count;
    verdicts += concat(", ", count, " ", nameOf(standing));
  }
  return concat(counted(submissions, "submission", "submissions"), verdicts,
                hasSample_ ? ": only a sample of the games, not for recording" : "", "\n", notes_);
}

std::string ClassTable::startOfLine(const std::vector<std::string>& cells) const {
  std::string line;
  for (const Column& column : columns_) {
    line += paddedTo(column.width, cells[column.cell]) + "  ";
  }
  return line;
}

}  // namespace guess::grade
