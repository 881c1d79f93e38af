// What did not fail a program, but a teacher may want to know.
#pragma once

#include <string>
#include <vector>

#include "judge/grade.hpp"

namespace guess::grade {

struct Warning {
  std::string sentence;  // for the report
  std::string brief;     // for a spreadsheet
};

// Some are only for a program that passed, and most only for one that was understood.
[[nodiscard]] std::vector<Warning> warningsOn(const Grade& grade);

}  // namespace guess::grade
