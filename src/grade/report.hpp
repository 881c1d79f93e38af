// The report on a solver: a verdict on the first line, and one screen in all.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "grade/result.hpp"
#include "grade/settings.hpp"

namespace guess::grade {

// There are fewer results than `planned` only if timeouts ended the run.
[[nodiscard]] std::string report(const std::vector<Result>& results, std::size_t planned,
                                 const Settings& settings);

}  // namespace guess::grade
