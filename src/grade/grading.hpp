// Plays the planned games, several at once, with the results that one at a time would give.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "grade/os/supervisor.hpp"
#include "grade/plan.hpp"
#include "grade/result.hpp"
#include "grade/settings.hpp"

namespace guess::grade {

// Told now and then how many games have been started.
using Progress = std::function<void(std::size_t games)>;

// In the order of the plan, and no further than the third timeout. Only the first failure, or the
// only game, is sure to have its story.
// Throws Interrupted, or std::system_error if the solver cannot be started.
[[nodiscard]] std::vector<Result> playGames(const std::vector<Game>& plan, const Settings& settings,
                                            Supervisor& supervisor, const Progress& progress);

}  // namespace guess::grade
