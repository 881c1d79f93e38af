// What a report says about the solver as a whole, and not about one game.
#pragma once

#include <string>

#include "grade/scorecard.hpp"
#include "grade/settings.hpp"

namespace guess::grade {

// A line for each remark that applies, which is usually none.
[[nodiscard]] std::string remarks(const Scorecard& scorecard, const Settings& settings);

}  // namespace guess::grade
