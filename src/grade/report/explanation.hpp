// A verdict in words.
#pragma once

#include <string>
#include <string_view>

#include "grade/options/settings.hpp"
#include "grade/play/result.hpp"

namespace guess::grade {

// A few words that quote nothing from the solver, such as "out of tries".
[[nodiscard]] std::string_view kindOf(Verdict verdict, const Settings& settings);

// One or more lines on how this game ended. The result must have its story.
[[nodiscard]] std::string explain(const Result& result, const Settings& settings);

}  // namespace guess::grade
