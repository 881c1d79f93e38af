// A grade as one row of a spreadsheet, with these columns:
// verdict,passed,failed,unplayed,sampled,worst,mean,cause,command
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/grade.hpp"
#include "judge/scorecard.hpp"
#include "options/settings.hpp"

namespace guess::grade {

// The cells must be readable text. None of them comes out as a formula.
[[nodiscard]] std::string csvLine(std::vector<std::string> cells);

[[nodiscard]] std::string csvRow(const Grade& grade);

// For a program that could not be graded.
[[nodiscard]] std::string csvErrorRow(std::string_view cause, const Scorecard& unplayed,
                                      const Settings& settings);

}  // namespace guess::grade
