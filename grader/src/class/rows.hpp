// A class's results as text: a table for the screen, or CSV for a spreadsheet.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "class/assessment.hpp"
#include "guess/range.hpp"
#include "judge/marks.hpp"
#include "options/settings.hpp"

namespace guess::grade {

// Programs read these, so every column is there, and the whole note is in the last.
[[nodiscard]] std::string csvHeader(const Settings& settings);
[[nodiscard]] std::string csvRowOf(const std::string& submission, const Assessment& assessment,
                                   const Settings& settings);

// A row has the marks that were asked for, and a short cause. The rest of its note waits for the
// end.
class ClassTable {
 public:
  explicit ClassTable(const Settings& settings);

  [[nodiscard]] std::string header() const;
  [[nodiscard]] std::string addRow(const std::string& submission, const Assessment& assessment);
  // The totals, and below them each note that its row had no room for.
  [[nodiscard]] std::string ending(const std::map<Standing, Count>& totals) const;

 private:
  struct Column {
    std::size_t cell;  // its place in a row of the CSV
    std::size_t width;
  };

  [[nodiscard]] std::string startOfLine(const std::vector<std::string>& cells) const;

  std::vector<std::string> names_;  // of the CSV's columns
  std::vector<Column> columns_;     // without that of the note
  bool hasSample_ = false;
  std::string notes_;
};

}  // namespace guess::grade
