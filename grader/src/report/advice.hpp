// The options that might settle a grade's doubts, for whoever runs the grader.
#pragma once

#include <string_view>

#include "judge/grade.hpp"
#include "report/remark.hpp"

namespace guess::grade {

// A remark for each doubt, and then the offer of --strict. No option comes twice, and each follows
// `forOption`, which is the --for that picks this student.
[[nodiscard]] Note adviceOnDoubts(const Grade& grade, std::string_view forOption);

}  // namespace guess::grade
