#include "rules/weight.hpp"

#include <algorithm>

namespace guess {
namespace {

constexpr unsigned digitBits = 32;
constexpr std::uint64_t digitMask = (std::uint64_t{1} << digitBits) - 1;

// The sum of C(questions, i) for i from 0 to `lies`. Below 2^27 in every game.
std::uint64_t waysToLie(int questions, int lies) {
  Count total = 0;
  Count choices = 1;
  for (int i = 0; i <= lies; ++i) {
    total += choices;
    choices = choices * (questions - i) / (i + 1);
  }
  return static_cast<std::uint64_t>(total);
}

Weight carried(std::uint64_t high, std::uint64_t low) {
  return {high + (low >> digitBits), low & digitMask};
}

}  // namespace

Weight weigh(const Candidates& candidates, int questions) {
  Weight total;
  for (const Run& run : candidates.runs) {
    const auto size = static_cast<std::uint64_t>(run.numbers.size());
    const std::uint64_t ways = waysToLie(questions, candidates.liesAllowed - run.lies);
    total = carried(total.high + (size >> digitBits) * ways, total.low + (size & digitMask) * ways);
  }
  return total;
}

int questionsToWeigh(const Candidates& candidates) {
  // Berlekamp's bound: q questions have only 2^q runs of answers to cover the weight.
  int needed = 0;
  for (Weight answers{0, 1}; weigh(candidates, needed) > answers; ++needed) {
    answers = carried(2 * answers.high, 2 * answers.low);
  }
  return std::max(needed - questionsSpared, 0);
}

}  // namespace guess
