#include "coach/table.hpp"

#include <algorithm>
#include <numeric>

#include "console/strings.hpp"

namespace guess {
namespace {

constexpr std::string_view gutter = "  ";

std::vector<std::size_t> columnWidths(const std::vector<Row>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const Row& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], row[column].size());
    }
  }
  return widths;
}

bool fitsScreen(const std::vector<Row>& rows) {
  const auto widths = columnWidths(rows);
  return std::accumulate(widths.begin(), widths.end(), gutter.size() * (widths.size() - 1)) <=
         screenWidth;
}

std::vector<Row> folded(const std::vector<Row>& rows) {
  constexpr std::string_view joint = " to ";
  std::vector<Row> lines;
  for (const Row& row : rows) {
    Row upper = row;
    Row lower(row.size());
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (const std::size_t at = row[column].find(joint); at != std::string::npos) {
        upper[column].resize(at + joint.size() - 1);
        lower[column] = row[column].substr(at + joint.size());
      }
    }
    lines.push_back(upper);
    if (upper != row) {
      lines.push_back(lower);
    }
  }
  return lines;
}

}  // namespace

std::string tabulate(const std::vector<Row>& rows) {
  const std::vector<Row> lines = fitsScreen(rows) ? rows : folded(rows);
  const auto widths = columnWidths(lines);
  std::string text;
  for (const Row& line : lines) {
    text += alignRight(line.front(), widths.front());
    for (std::size_t column = 1; column < line.size(); ++column) {
      text += concat(gutter, alignLeft(line[column], widths[column]));
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

}  // namespace guess
