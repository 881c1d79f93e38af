#include "coach/table.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"

namespace guess {
namespace {

constexpr std::string_view betweenColumns = "  ";

// One line of the screen, with a text for each column.
using TableLine = std::vector<std::string>;

std::vector<TableLine> withALinePerRow(const std::vector<Row>& rows) {
  std::vector<TableLine> lines;
  for (const Row& row : rows) {
    TableLine line;
    for (const Cell& cell : row) {
      line.push_back(joined(cell, " "));
    }
    lines.push_back(line);
  }
  return lines;
}

std::vector<TableLine> withALinePerPiece(const std::vector<Row>& rows) {
  std::vector<TableLine> lines;
  for (const Row& row : rows) {
    const std::size_t top = lines.size();
    for (std::size_t column = 0; column < row.size(); ++column) {
      const Cell& cell = row[column];
      for (std::size_t piece = 0; piece < cell.size(); ++piece) {
        if (top + piece == lines.size()) {
          lines.emplace_back(row.size());
        }
        lines[top + piece][column] = cell[piece];
      }
    }
  }
  return lines;
}

std::vector<std::size_t> columnWidths(const std::vector<TableLine>& lines) {
  std::vector<std::size_t> widths(lines.front().size());
  for (const TableLine& line : lines) {
    for (std::size_t column = 0; column < line.size(); ++column) {
      widths[column] = std::max(widths[column], line[column].size());
    }
  }
  return widths;
}

bool fitsScreen(const std::vector<TableLine>& lines) {
  const std::vector<std::size_t> widths = columnWidths(lines);
  std::size_t total = betweenColumns.size() * (widths.size() - 1);
  for (const std::size_t width : widths) {
    total += width;
  }
  return total <= screenWidth;
}

std::string aligned(const std::vector<TableLine>& lines) {
  const std::vector<std::size_t> widths = columnWidths(lines);
  std::string text;
  for (const TableLine& line : lines) {
    text += alignRight(line.front(), widths.front());
    for (std::size_t column = 1; column < line.size(); ++column) {
      text += betweenColumns;
      text += alignLeft(line[column], widths[column]);
    }
    while (text.ends_with(' ')) {
      text.pop_back();
    }
    text += '\n';
  }
  return text;
}

}  // namespace

std::string tabulate(const std::vector<Row>& rows) {
  const std::vector<TableLine> wide = withALinePerRow(rows);
  if (fitsScreen(wide)) {
    return aligned(wide);
  }
  return aligned(withALinePerPiece(rows));
}

}  // namespace guess
