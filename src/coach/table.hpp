// Rows of cells to aligned columns.
#pragma once

#include <string>
#include <vector>

namespace guess {

// The pieces of a cell share a line, unless the table would then be too wide for the screen.
using Cell = std::vector<std::string>;
using Row = std::vector<Cell>;

// The first column is aligned right and the others left. Every row has as many cells.
[[nodiscard]] std::string tabulate(const std::vector<Row>& rows);

}  // namespace guess
