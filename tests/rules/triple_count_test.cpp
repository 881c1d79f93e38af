#include "rules/triple_count.hpp"

#include "guess/round.hpp"
#include "support/catch.hpp"

namespace guess {

TEST_CASE("a number that needs no lie is counted three times, and the half is rounded up") {
  // The count goes 1 1 1 2 2 2 4 5 6.
  const Candidates odd = Round({1, 6}, 1).candidates().after(3, Hint::Lower);
  CHECK(tripleCount(odd) == 9);
  CHECK(halfwayThrough(odd).half == 5);
  CHECK(halfwayThrough(odd).guess == 2);

  // The count goes 1 2 3 5 5 5, and then 1 2 4 4 4 5 5 5.
  CHECK(halfwayThrough(Round({1, 5}, 1).candidates().after(4, Hint::Higher)).guess == 3);
  const Halfway even = halfwayThrough(Round({1, 5}, 1).candidates().after(3, Hint::Higher));
  CHECK(even.half == 4);
  CHECK(even.run == 1);
  CHECK(even.stepsBeforeRun == 2);
  CHECK(even.guess == 4);

  CHECK_THROWS(halfwayThrough({}));
}

}  // namespace guess
