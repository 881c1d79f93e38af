// What a pass forgave.
#pragma once

#include <string>
#include <vector>

#include "grade/scorecard.hpp"

namespace guess::grade {

struct Warning {
  std::string lines;  // for the report
  std::string brief;  // for a cell of the CSV row, and so in ASCII
};

// Of a grading in which every game passed.
[[nodiscard]] std::vector<Warning> whatWasForgiven(const Scorecard& scorecard);

}  // namespace guess::grade
