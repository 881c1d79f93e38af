// The note on a grade: what the teacher is told, with each cause and what to try.
#pragma once

#include <string_view>

#include "judge/grade.hpp"
#include "report/remark.hpp"

namespace guess::grade {

// `forOption` is the --for that picks this student.
[[nodiscard]] Note noteOn(const Grade& grade, std::string_view forOption);

// It ended badly before its first guess, as after a syntax error.
[[nodiscard]] bool failedToStart(const Grade& grade);

}  // namespace guess::grade
