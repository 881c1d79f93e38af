// The note on a grade: one line for the teacher, with each cause and what to try.
#pragma once

#include <string>
#include <string_view>

#include "judge/grade.hpp"

namespace guess::grade {

// In a class, `adviceLead` is the --for that an option needs before it.
[[nodiscard]] std::string noteOn(const Grade& grade, std::string_view adviceLead = "");

// It ended badly before its first guess, as after a syntax error.
[[nodiscard]] bool failedToStart(const Grade& grade);

// The failure, and after it the line of a compiler's or an interpreter's output that tells why.
[[nodiscard]] std::string withCauseIn(const std::string& output, const std::string& failure);

}  // namespace guess::grade
