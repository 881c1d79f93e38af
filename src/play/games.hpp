// The loops of the two games.
#pragma once

#include "play/exit_status.hpp"
#include "play/parts.hpp"

namespace guess {

[[nodiscard]] ExitStatus playClassic(Parts& parts);
[[nodiscard]] ExitStatus playReverse(Parts& parts);

}  // namespace guess
