#include "guess/round.hpp"

#include <iterator>
#include <map>
#include <utility>
#include <vector>

#include "guess/random.hpp"
#include "rules/weight.hpp"
#include "support/catch.hpp"
#include "support/duel.hpp"

namespace guess::testing {
namespace {

using LiesByNumber = std::map<Number, std::vector<Turn>>;

// The definition, applied to every number and every turn.
LiesByNumber fitting(Range range, int liesAllowed, const std::vector<Turn>& turns) {
  LiesByNumber fits;
  for (Number number = range.low; number <= range.high; ++number) {
    std::vector<Turn> lies;
    bool guessed = false;
    for (const Turn& turn : turns) {
      guessed = guessed || turn.guess == number;
      if ((number > turn.guess) != (turn.hint == Hint::Higher)) {
        lies.push_back(turn);
      }
    }
    if (!guessed && std::ssize(lies) <= liesAllowed) {
      fits[number] = lies;
    }
  }
  return fits;
}

LiesByNumber claimedBy(const Round& round) {
  const Candidates candidates = round.candidates();
  LiesByNumber claimed;
  Count rank = 0;
  for (const Run& run : candidates.runs) {
    for (Number number = run.numbers.low; number <= run.numbers.high; ++number) {
      claimed[number] = round.falseHints(number);
      REQUIRE(std::ssize(claimed[number]) == run.lies);
      REQUIRE(candidates.withRank(rank++) == number);
    }
  }
  REQUIRE(candidates.count() == rank);
  return claimed;
}

}  // namespace

TEST_CASE("a round knows exactly which numbers fit, from a bounded amount of evidence") {
  Random random(1);
  for (int game = 0; game < 600; ++game) {
    const int lies = game % (lieLimit + 1);
    const Range range{-3, random.pick({-3, 25})};
    Round round(range, lies);
    std::vector<Turn> turns;
    while (!round.candidates().empty()) {
      const Turn turn{std::ssize(turns) + 1, random.pick({range.low - 2, range.high + 2}),
                      random.chance(1, 2) ? Hint::Higher : Hint::Lower};
      turns.push_back(turn);
      round.record(turn.guess, turn.hint);
      const LiesByNumber expected = fitting(range, lies, turns);
      REQUIRE(claimedBy(round) == expected);
      REQUIRE(fitting(range, lies, round.evidence()) == expected);
      REQUIRE(std::ssize(round.evidence()) <= 2 * lies + 2);
    }
  }
}

TEST_CASE("a right guess is counted, and is no lie") {
  Round round({0, 99}, 1);
  round.record(50, Hint::Lower);
  round.record(69, Hint::Correct);
  CHECK(round.guesses() == 2);
  CHECK(round.falseHints(69) == std::vector<Turn>{{1, 50, Hint::Lower}});
}

TEST_CASE("of two equal turns, the evidence is the later Higher or the earlier Lower") {
  for (const auto& [hint, kept] : {std::pair{Hint::Higher, 2}, {Hint::Lower, 1}}) {
    Round round({0, 99});
    round.record(50, hint);
    round.record(50, hint);
    CHECK(round.evidence() == std::vector<Turn>{{kept, 50, hint}});
  }
}

TEST_CASE("weights are exact") {
  Round round({1, 100}, 1);
  round.record(50, Hint::Lower);
  CHECK(weigh(round.candidates(), 7) == Weight{0, 49 * 8 + 50});

  // Calculated with arbitrary-precision integers.
  const Candidates widest = Round(widestRange, lieLimit).candidates();
  CHECK(weigh(widest, 87) == Weight{18293771892786026, 43479880});
  CHECK(questionsToWeigh(widest) == 86 - 4);
  CHECK(questionsToWeigh(Round({1, 128}).candidates()) == 7 - 4);
}

}  // namespace guess::testing
