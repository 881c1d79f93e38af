// The rule for one lie, followed to the letter by a player who has only the screen.
#include <algorithm>
#include <cstddef>
#include <sstream>
#include <string>
#include <vector>

#include "coach/number_line.hpp"
#include "guess/round.hpp"
#include "rules/triple_count.hpp"
#include "support/catch.hpp"
#include "support/session.hpp"

namespace guess::testing {
namespace {

// Each number under the bar from the lowest up: three times if it needs no lie, and otherwise once.
std::vector<Number> countOnScreen(const Round& round) {
  std::vector<Number> count;
  std::istringstream runs(linesOf(NumberLine().draw(round, {})).at(1));
  for (std::string run; std::getline(runs, run, ';');) {
    const Number low = std::stoll(run);
    const Number high = contains(run, " to ") ? std::stoll(run.substr(run.find(" to ") + 4)) : low;
    for (Number number = low; number <= high; ++number) {
      count.insert(count.end(), contains(run, "no lie") ? 3 : 1, number);
    }
  }
  return count;
}

enum class Rounding { Up, Down };

// The most guesses that the player takes, over every run of hints.
int worstCaseOfRule(const Round& round, Rounding rounding) {
  if (round.candidates().count() <= 1) {
    return static_cast<int>(round.candidates().count());
  }
  const std::vector<Number> count = countOnScreen(round);
  const std::size_t half = rounding == Rounding::Up ? (count.size() + 1) / 2 : count.size() / 2;
  const Number guess = count.at(half - 1);
  if (rounding == Rounding::Up) {
    REQUIRE(halfwayThrough(round.candidates()).guess == guess);  // so the lesson teaches the same
  }
  int worst = 0;
  for (const Hint hint : {Hint::Higher, Hint::Lower}) {
    Round next = round;
    next.record(guess, hint);
    worst = std::max(worst, worstCaseOfRule(next, rounding));
  }
  return 1 + worst;
}

}  // namespace

TEST_CASE(
    "half the count, rounded up, wins 0 to 99 in 10 against any host, and rounded down does not") {
  CHECK(worstCaseOfRule(Round({0, 99}, 1), Rounding::Up) == 10);
  CHECK(worstCaseOfRule(Round({0, 99}, 1), Rounding::Down) > 10);
}

}  // namespace guess::testing
