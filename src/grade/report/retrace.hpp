// Goes through a game again, to learn which numbers fitted the replies at each step.
#pragma once

#include <optional>
#include <vector>

#include "grade/options/settings.hpp"
#include "grade/play/result.hpp"
#include "guess/candidates.hpp"
#include "guess/range.hpp"

namespace guess::grade {

struct RetracedStep {
  Step step;
  Candidates before;
  // The first guess whose reply ruled this one out. Not with lies, where such a guess may be good.
  std::optional<Count> ruledOutBy;
};

struct Retrace {
  std::vector<RetracedStep> steps;  // of a very long game, only the first ones
  Candidates left;                  // after those
};

[[nodiscard]] Retrace retrace(const Result& result, const Settings& settings);

}  // namespace guess::grade
