#include "rules/triple_count.hpp"

#include <cstddef>
#include <stdexcept>

namespace guess {

Count timesCounted(const Run& run) { return run.lies == 0 ? 3 : 1; }

Count tripleCount(const Candidates& candidates) {
  Count count = 0;
  for (const Run& run : candidates.runs) {
    count += run.numbers.size() * timesCounted(run);
  }
  return count;
}

Halfway halfwayThrough(const Candidates& candidates) {
  const Count half = (tripleCount(candidates) + 1) / 2;
  Count steps = 0;
  for (std::size_t i = 0; i < candidates.runs.size(); ++i) {
    const Run& run = candidates.runs[i];
    const Number guess = run.numbers.low + (half - steps - 1) / timesCounted(run);
    if (guess <= run.numbers.high) {
      return {.half = half, .run = i, .stepsBeforeRun = steps, .guess = guess};
    }
    steps += run.numbers.size() * timesCounted(run);
  }
  throw std::out_of_range("there is no candidate to count");
}

}  // namespace guess
