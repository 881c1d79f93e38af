#include "coach/table.hpp"

#include <algorithm>
#include <numeric>

#include "console/strings.hpp"

namespace guess {
namespace {

constexpr std::string_view gutter = "  ";

struct Grid {
  std::vector<std::vector<std::string>> lines;
  std::vector<std::size_t> widths;
};

Grid layOut(const std::vector<Row>& rows, bool folded) {
  Grid grid{{}, std::vector<std::size_t>(rows.front().size())};
  for (const Row& row : rows) {
    const std::size_t top = grid.lines.size();
    for (std::size_t column = 0; column < row.size(); ++column) {
      for (std::size_t piece = 0; piece < row[column].size(); ++piece) {
        const std::size_t line = folded ? top + piece : top;
        if (line == grid.lines.size()) {
          grid.lines.emplace_back(row.size());
        }
        std::string& text = grid.lines[line][column];
        text += concat(text.empty() ? "" : " ", row[column][piece]);
        grid.widths[column] = std::max(grid.widths[column], text.size());
      }
    }
  }
  return grid;
}

}  // namespace

std::string tabulate(const std::vector<Row>& rows) {
  Grid grid = layOut(rows, false);
  const std::size_t gutters = gutter.size() * (grid.widths.size() - 1);
  if (std::accumulate(grid.widths.begin(), grid.widths.end(), gutters) > screenWidth) {
    grid = layOut(rows, true);
  }
  std::string text;
  for (const auto& line : grid.lines) {
    text += std::string(grid.widths.front() - line.front().size(), ' ') + line.front();
    for (std::size_t column = 1; column < line.size(); ++column) {
      text += concat(gutter, alignLeft(line[column], grid.widths[column]));
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

}  // namespace guess
