// The likely causes of a failure.
#pragma once

#include <string>

#include "grade/options/settings.hpp"
#include "grade/play/result.hpp"

namespace guess::grade {

// Whole lines. It names a cause only where something in this game points to it, so it is often
// empty.
[[nodiscard]] std::string adviceOn(const Result& result, const Settings& settings);

}  // namespace guess::grade
