// One game as a table: the numbers that fit, the guess, the reply, and what was wrong with it.
#pragma once

#include <cstddef>
#include <string>

#include "grade/options/settings.hpp"
#include "grade/play/result.hpp"

namespace guess::grade {

// If the game has more than `mostRows`, those that tell least are left out. Empty with no guess.
[[nodiscard]] std::string tableOf(const Result& result, const Settings& settings,
                                  std::size_t mostRows);

}  // namespace guess::grade
