// Plays the games of a plan, and any walk that follows, and gathers their results.
#pragma once

#include "judge/scorecard.hpp"
#include "options/settings.hpp"
#include "plan/plan.hpp"
#include "play/machine.hpp"

namespace guess::grade {

// Throws StartFailure, or std::system_error if the fault is the grader's own.
[[nodiscard]] Scorecard playPlan(const Settings& settings, const Plan& plan,
                                 const Machine& machine);

// The scorecard of a grading that could not start.
[[nodiscard]] Scorecard unplayedScorecard(const Settings& settings);

}  // namespace guess::grade
