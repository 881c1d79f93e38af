// What the turns of a game have ruled out.
#pragma once

#include <vector>

#include "grade/settings.hpp"
#include "guess/candidates.hpp"
#include "guess/round.hpp"

namespace guess::grade {

[[nodiscard]] inline Candidates candidatesAfter(const std::vector<Turn>& turns,
                                                const Settings& settings) {
  Round round(settings.range, settings.lies);
  for (const Turn& turn : turns) {
    round.record(turn.guess, turn.hint);
  }
  return round.candidates();
}

}  // namespace guess::grade
