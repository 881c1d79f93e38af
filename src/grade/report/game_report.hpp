// The part of a report that shows one game.
#pragma once

#include <cstddef>
#include <string>

#include "grade/options/settings.hpp"
#include "grade/play/result.hpp"

namespace guess::grade {

// The table, and the program's own words, each get at most `room` rows.
[[nodiscard]] std::string gameReport(const Result& result, const Settings& settings,
                                     std::size_t room);

}  // namespace guess::grade
