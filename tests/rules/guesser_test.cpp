#include "guess/guesser.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <numeric>
#include <set>
#include <utility>
#include <vector>

#include "guess/host.hpp"
#include "support/catch.hpp"
#include "support/duel.hpp"
#include "support/effort.hpp"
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
  for (Count size = 1; size <= inFullOrElse(767, 60); ++size) {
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

TEST_CASE("without lies the perfect guesser varies, and takes 7 at worst and 580 in all") {
  std::set<Number> openings;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Random random(seed);
    // One walk of the tree is one strategy, and finds each secret once.
    std::vector<int> depths;
    const std::function<void(PerfectGuesser, int)> walk = [&](PerfectGuesser guesser, int depth) {
      if (guesser.detectsCheating()) {
        return;
      }
      const Number guess = guesser.nextGuess();
      depths.push_back(depth);
      for (const Hint hint : {Hint::Higher, Hint::Lower}) {
        PerfectGuesser next = guesser;
        next.learn(guess, hint);
        walk(next, depth + 1);
      }
    };
    walk(PerfectGuesser({1, 100}, 0, random), 1);
    REQUIRE(depths.size() == 100);
    REQUIRE(*std::max_element(depths.begin(), depths.end()) == 7);
    REQUIRE(std::accumulate(depths.begin(), depths.end(), 0) == 580);
    openings.insert(PerfectGuesser({1, 100}, 0, random).nextGuess());
  }
  CHECK(openings.size() == 64 - 37 + 1);
}

TEST_CASE("with lies, no run of answers takes the perfect guesser past the optimum") {
  Random random(1);
  for (const auto& [size, lies] : {std::pair{133, 1}, {38, 2}, {19, 3}, {11, 4}}) {
    CHECK(worstCase(PerfectGuesser({1, size}, lies, random)) == optimum(size, lies));
  }
  CHECK(duel(PerfectGuesser({1, 100}, 3, random), DeviousHost({1, 100}, 3, random)) == 15);
}

TEST_CASE("the perfect guesser balances the weight if that keeps the shortest win") {
  Random random(1);
  PerfectGuesser guesser({1, 100}, 1, random);
  CHECK(guesser.nextGuess() == 50);
  // 9 guesses remain, so q is 5. Guessing 71 leaves weights of 198 and 194, and 70 of 193 and 199.
  guesser.learn(50, Hint::Higher);
  CHECK(guesser.nextGuess() == 71);
}

TEST_CASE("out of reach the perfect guesser plays by the weight, and still wins") {
  Random random(1);
  PerfectGuesser perfect({1, 1'000'000}, 2, random);
  LieTolerantGuesser tolerant({1, 1'000'000}, 2);
  for (int turn = 0; turn < 8; ++turn) {
    const Number guess = tolerant.nextGuess();
    REQUIRE(perfect.nextGuess() == guess);
    perfect.learn(guess, Hint::Lower);
    tolerant.learn(guess, Hint::Lower);
  }
  for (int lies = 0; lies <= lieLimit; ++lies) {
    CHECK(duel(PerfectGuesser(widestRange, lies, random),
               LyingHost(GuessGame(7), widestRange, lies, random)) > 0);
  }
}

}  // namespace guess::testing
