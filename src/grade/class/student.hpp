// One submission, from its path to its marks and its report.
#pragma once

#include <string>

#include "grade/marks.hpp"
#include "grade/options/settings.hpp"

namespace guess::grade {

enum class Standing { Pass, Fail, Unclear, Error };

struct Assessment {
  Standing standing = Standing::Error;
  Marks marks;
  std::string note;    // for the teacher
  std::string report;  // for the student
};

// Whatever goes wrong, this gives an assessment.
[[nodiscard]] Assessment assess(const std::string& submission, const Settings& sheet);

}  // namespace guess::grade
