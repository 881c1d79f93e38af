#include "rules/triple_count.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "guess/round.hpp"
#include "support/catch.hpp"

namespace guess {
namespace {

// The most guesses that the rule can take, with either middle at every turn.
int worstCaseOfRule(const Candidates& candidates) {
  if (candidates.empty()) {
    return 0;
  }
  const Range middles = middleOf(tripleCount(candidates));
  const Range guesses{numberAt(middles.low, candidates), numberAt(middles.high, candidates)};
  int worst = 0;
  for (const Number guess : std::set{guesses.low, guesses.high}) {
    for (const Hint hint : {Hint::Higher, Hint::Lower}) {
      worst = std::max(worst, worstCaseOfRule(candidates.after(guess, hint)));
    }
  }
  return 1 + worst;
}

}  // namespace

TEST_CASE("a number that needs no lie is counted three times") {
  const Candidates position = Round({1, 6}, 1).candidates().after(3, Hint::Lower);
  std::vector<Number> counted;
  for (Count place = 1; place <= tripleCount(position); ++place) {
    counted.push_back(numberAt(place, position));
  }
  CHECK(counted == std::vector<Number>{1, 1, 1, 2, 2, 2, 4, 5, 6});
  CHECK_THROWS(numberAt(10, position));
  CHECK(middleOf(9) == Range{5, 5});
  CHECK(middleOf(10) == Range{5, 6});
}

TEST_CASE("on 0 to 99 the rule wins in 10 against any host, however the middle is rounded") {
  CHECK(worstCaseOfRule(Round({0, 99}, 1).candidates()) == 10);
}

}  // namespace guess
