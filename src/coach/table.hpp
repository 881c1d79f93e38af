// Rows of cells to aligned columns.
#pragma once

#include <string>
#include <vector>

namespace guess {

using Row = std::vector<std::string>;

// The first column is aligned right and the others left. Every row has as many cells.
// If the table is too wide for the screen, each "a to b" is folded onto two lines.
[[nodiscard]] std::string tabulate(const std::vector<Row>& rows);

}  // namespace guess
