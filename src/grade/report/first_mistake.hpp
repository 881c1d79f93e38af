// Where a solver's search went wrong, which is often long before the game shows it.
#pragma once

#include <string>

#include "grade/options/settings.hpp"
#include "grade/play/result.hpp"

namespace guess::grade {

// Names the first guess that earlier hints had ruled out. If the solver ran out of tries, it also
// names an earlier guess that left more numbers than the tries could settle. Empty if there is
// neither.
[[nodiscard]] std::string firstMistake(const Result& result, const Settings& settings);

}  // namespace guess::grade
