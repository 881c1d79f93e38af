// Lays out rows of text in aligned columns.
#pragma once

#include <string>
#include <vector>

namespace guess {

// A cell is made of pieces, such as "1 to" and "100". They share a line, unless the table would
// then be too wide for the screen: in that case each piece gets a line of its own.
using Cell = std::vector<std::string>;
using Row = std::vector<Cell>;

// The first column is aligned right and the others left. All rows must have equally many cells.
[[nodiscard]] std::string tabulate(const std::vector<Row>& rows);

}  // namespace guess
