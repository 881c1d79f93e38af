#include "rules/weight.hpp"

#include <algorithm>
#include <cstdint>

#include "guess/checks.hpp"

namespace guess {
namespace {

constexpr unsigned digitBits = 32;
constexpr std::uint64_t digitMask = (std::uint64_t{1} << digitBits) - 1;

// a * b + c. Only more lies than lieLimit can make it overflow.
std::uint64_t multiplyAdd(std::uint64_t a, std::uint64_t b, std::uint64_t c) {
  detail::require(b == 0 || a <= (UINT64_MAX - c) / b, "too many lies for a range of this size");
  return a * b + c;
}

// The ways to place up to `lies` lies among the answers to so many questions: the sum of
// C(questions, i) for i from 0 to `lies`. Below 2^27 in every game.
std::uint64_t waysToLie(int questions, int lies) {
  std::uint64_t total = 1;
  std::uint64_t choices = 1;
  for (int i = 1; i <= std::min(lies, questions); ++i) {
    choices = multiplyAdd(choices, static_cast<std::uint64_t>(questions - i) + 1, 0);
    choices /= static_cast<std::uint64_t>(i);
    total = multiplyAdd(total, 1, choices);
  }
  return total;
}

// Moves what does not fit in the low digit to the high one, as in addition on paper.
Weight withCarry(std::uint64_t high, std::uint64_t low) {
  return {multiplyAdd(high, 1, low >> digitBits), low & digitMask};
}

}  // namespace

Weight weigh(const Candidates& candidates, int questions) {
  Weight total;
  for (const Run& run : candidates.runs) {
    const auto size = static_cast<std::uint64_t>(run.numbers.size());
    const std::uint64_t ways = waysToLie(questions, candidates.liesAllowed - run.lies);
    total = withCarry(multiplyAdd(size >> digitBits, ways, total.high),
                      multiplyAdd(size & digitMask, ways, total.low));
  }
  return total;
}

int questionsToWeigh(const Candidates& candidates) {
  // Berlekamp's bound: q questions have only 2^q runs of answers to cover the weight.
  int needed = 0;
  Weight runsOfAnswers{.high = 0, .low = 1};
  while (weigh(candidates, needed) > runsOfAnswers) {
    ++needed;
    runsOfAnswers = withCarry(multiplyAdd(runsOfAnswers.high, 2, 0), 2 * runsOfAnswers.low);
  }
  return std::max(needed - questionsSpared, 0);
}

}  // namespace guess
