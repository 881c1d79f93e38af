// The coach's picture of what is still possible.
#pragma once

#include <string>

#include "console/terminal.hpp"
#include "guess/round.hpp"

namespace guess {

// ASCII, and no wider than the screen at any range. The round must have a candidate.
[[nodiscard]] std::string numberLine(const Round& round, Terminal terminal);

}  // namespace guess
