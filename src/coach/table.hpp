// Rows of cells to aligned columns.
#pragma once

#include <numeric>
#include <vector>

#include "console/strings.hpp"

namespace guess {

// The pieces of a cell share a line, unless the table is folded to fit the screen.
using Cell = std::vector<std::string>;
using Row = std::vector<Cell>;

// The first column is aligned right and the others left. Every row has as many cells.
[[nodiscard]] inline std::string tabulate(const std::vector<Row>& rows, bool fold = false) {
  std::vector<std::vector<std::string>> lines;
  std::vector<std::size_t> widths(rows.front().size());
  for (const Row& row : rows) {
    const std::size_t top = lines.size();
    for (std::size_t column = 0; column < row.size(); ++column) {
      for (std::size_t line = top; const std::string& piece : row[column]) {
        lines.resize(std::max(lines.size(), line + 1), std::vector<std::string>(row.size()));
        std::string& text = lines[fold ? line++ : line][column];
        text += concat(text.empty() ? "" : " ", piece);
        widths[column] = std::max(widths[column], text.size());
      }
    }
  }
  if (!fold &&
      std::accumulate(widths.begin(), widths.end(), 2 * (widths.size() - 1)) > screenWidth) {
    return tabulate(rows, true);
  }
  std::string text;
  for (const auto& line : lines) {
    text += std::string(widths.front() - line.front().size(), ' ') + line.front();
    for (std::size_t column = 1; column < line.size(); ++column) {
      text += concat("  ", alignLeft(line[column], widths[column]));
    }
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

}  // namespace guess
