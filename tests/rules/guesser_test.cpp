#include "guess/guesser.hpp"

#include <set>

#include "support/catch.hpp"
#include "support/duel.hpp"
#include "support/optimum.hpp"

namespace guess::testing {
namespace {

// Changes with any guess in the whole game tree.
Number sumOfGuesses(LieTolerantGuesser guesser) {
  if (guesser.detectsCheating()) {
    return 0;
  }
  const Number guess = guesser.nextGuess();
  LieTolerantGuesser ifLower = guesser;
  guesser.learn(guess, Hint::Higher);
  ifLower.learn(guess, Hint::Lower);
  return guess + sumOfGuesses(guesser) + sumOfGuesses(ifLower);
}

}  // namespace

TEST_CASE("bisection finds 1 to 100 in at most 7 guesses, and 580 in all") {
  int total = 0;
  for (Number secret = 1; secret <= 100; ++secret) {
    const int guesses = duel(BinarySearchGuesser({1, 100}), FairHost(GuessGame(secret)));
    REQUIRE(Range{1, 7}.contains(guesses));
    total += guesses;
  }
  CHECK(total == 580);
}

TEST_CASE("a wrong guess is left out of the new range, which never widens") {
  BinarySearchGuesser guesser({1, 100});
  guesser.learn(50, Hint::Lower);
  guesser.learn(25, Hint::Higher);
  guesser.learn(90, Hint::Lower);
  guesser.learn(10, Hint::Higher);
  CHECK(guesser.lowEnd() == 26);
  CHECK(guesser.highEnd() == 49);
  CHECK(guesser.nextGuess() == 37);
}

TEST_CASE("bisection never needs more than bit_width(size) guesses") {
  for (Number size = 1; size <= 300; ++size) {
    const int depth = worstCase(BinarySearchGuesser({-150, size - 151}));
    REQUIRE(Range{Number{1} << (depth - 1), (Number{1} << depth) - 1}.contains(size));
  }
  for (const Number secret : {-numberLimit, Number{-1}, Number{1}, numberLimit}) {
    CHECK(
        Range{1, 61}.contains(duel(BinarySearchGuesser(widestRange), FairHost(GuessGame(secret)))));
  }
}

TEST_CASE("the random guesser picks from all that is left, and finds every secret") {
  Random random(1);
  RandomGuesser guesser({1, 100}, random);
  guesser.learn(10, Hint::Higher);
  guesser.learn(14, Hint::Lower);
  std::set<Number> picked;
  for (int i = 0; i < 100; ++i) {
    picked.insert(guesser.nextGuess());
  }
  CHECK(picked == std::set<Number>{11, 12, 13});
  for (Number secret = 1; secret <= 100; ++secret) {
    REQUIRE(duel(RandomGuesser({1, 100}, random), FairHost(GuessGame(secret))) > 0);
  }
}

TEST_CASE("with lies, the whole game tree on 1 to 100 is shallow") {
  CHECK(worstCase(LieTolerantGuesser({1, 100}, 1)) == 10);
  CHECK(worstCase(LieTolerantGuesser({1, 100}, 2)) <= 13);
  CHECK(worstCase(LieTolerantGuesser({1, 100}, 3)) <= 16);
}

// Recorded from the first release, whose games must stay the same.
TEST_CASE("the lie-tolerant guesser keeps its released guesses") {
  CHECK(sumOfGuesses({{1, 50}, 1}) == 6899);
  CHECK(sumOfGuesses({{1, 50}, 2}) == 30497);
  CHECK(sumOfGuesses({{1, 50}, 3}) == 127422);
}

TEST_CASE("with one lie, every size is within a guess of perfect play") {
#ifdef NDEBUG
  constexpr Count largest = 767;
#else
  constexpr Count largest = 133;  // all 767 would take minutes under the sanitizers
#endif
  for (Count size = 1; size <= largest; ++size) {
    CAPTURE(size);
    const int excess = worstCase(LieTolerantGuesser({1, size}, 1)) - optimum(size, 1);
    REQUIRE(Range{0, 1}.contains(excess));
  }
}

TEST_CASE("with one lie, large ranges stay within their bounds") {
  Random random(1);
  for (const auto& [range, bound] :
       {std::pair{Range{1, 1'000'000}, 26}, {Range{1, numberLimit}, 68}}) {
    for (int game = 0; game < 20; ++game) {
      const GuessGame secret(random.pick(range));
      CHECK(Range{1, bound}.contains(
          duel(LieTolerantGuesser(range, 1), LyingHost(secret, range, 1, random))));
      CHECK(Range{1, bound}.contains(
          duel(LieTolerantGuesser(range, 1), DeviousHost(range, 1, random))));
    }
  }
}

TEST_CASE("the most lies on the widest range overflow nothing") {
  Random random(1);
  CHECK(duel(LieTolerantGuesser(widestRange, lieLimit),
             DeviousHost(widestRange, lieLimit, random)) > 61);
  CHECK(duel(LieTolerantGuesser(widestRange, lieLimit),
             LyingHost(GuessGame(-numberLimit), widestRange, lieLimit, random)) > 0);
}

}  // namespace guess::testing
