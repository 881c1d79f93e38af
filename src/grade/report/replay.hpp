// The command that plays one game again.
#pragma once

#include <string>

#include "grade/options/settings.hpp"
#include "grade/play/result.hpp"

namespace guess::grade {

// Ready to paste into a shell. It has only those options that could change the game or its verdict.
[[nodiscard]] std::string replayCommand(const Result& result, const Settings& settings);

}  // namespace guess::grade
