// The loops of the two games.
#pragma once

#include "cli/exit_status.hpp"
#include "cli/parts.hpp"

namespace guess {

[[nodiscard]] ExitStatus playClassic(Parts& parts);
[[nodiscard]] ExitStatus playReverse(Parts& parts);

}  // namespace guess
