#include "rules/triple_count.hpp"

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

Range middleOf(Count count) { return {(count + 1) / 2, count / 2 + 1}; }

Number numberAt(Count place, const Candidates& candidates) {
  for (const Run& run : candidates.runs) {
    const Count places = run.numbers.size() * timesCounted(run);
    if (place <= places) {
      return run.numbers.low + (place - 1) / timesCounted(run);
    }
    place -= places;
  }
  throw std::out_of_range("the count does not go that far");
}

}  // namespace guess
