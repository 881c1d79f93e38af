// What did not fail a program, but a teacher may want to know.
#pragma once

#include <string>
#include <vector>

#include "grade/scorecard.hpp"

namespace guess::grade {

struct Warning {
  std::string sentence;  // for the report
  std::string brief;     // for a spreadsheet
};

// Some are only for a program that passed.
[[nodiscard]] std::vector<Warning> warningsOn(const Scorecard& scorecard);

}  // namespace guess::grade
