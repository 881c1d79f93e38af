#include <climits>
#include <cstdint>
#include <stdexcept>
#include <string>

#include "guess/host.hpp"
#include "guess/review.hpp"
#include "guess/tally.hpp"
#include "support/catch.hpp"
#include "support/duel.hpp"

namespace guess::testing {
namespace {

constexpr Range emptyRange{5, 1};
constexpr Range everyNumber{INT64_MIN, INT64_MAX};

template <typename Call>
bool refuses(const std::string& cause, Call call) {
  try {
    static_cast<void>(call());
  } catch (const std::logic_error& error) {
    return std::string(error.what()).find(cause) != std::string::npos;
  }
  return false;
}

template <typename AnyGuesser>
AnyGuesser cheated(AnyGuesser guesser) {
  guesser.learn(1, Hint::Lower);
  return guesser;
}

}  // namespace

TEST_CASE("there is no guess, draw or reveal where no number is left") {
  Random random(1);
  CHECK(refuses("empty", [&] { return random.pick(emptyRange); }));
  CHECK(refuses("empty", [&] { return random.chance(1, 0); }));
  CHECK(refuses("empty", [&] { return RandomGuesser(emptyRange, random).nextGuess(); }));
  CHECK(refuses("empty", [] { return LieTolerantGuesser(emptyRange, 1).nextGuess(); }));
  CHECK(refuses("empty", [&] { return DeviousHost(emptyRange, 0, random).reveal(); }));
  CHECK(refuses("cheating", [&] { return cheated(RandomGuesser({1, 9}, random)).nextGuess(); }));
  CHECK(refuses("cheating", [] { return cheated(LieTolerantGuesser({1, 9}, 0)).nextGuess(); }));
  CHECK(refuses("no candidate", [] { return Candidates{}.span(); }));
  CHECK(refuses("rank", [] { return Round({1, 9}).candidates().withRank(9); }));

  Review review(Yardstick::Average);
  CHECK(refuses("no candidate", [&] { review.add({}, 1); }));
  CHECK(review.guesses() == 0);
}

TEST_CASE("negative lies and far too many are named as the cause") {
  Random random(1);
  CHECK(refuses("negative", [] { return LieTolerantGuesser({1, 9}, -1).nextGuess(); }));
  CHECK(refuses("negative", [&] { return DeviousHost({1, 9}, -1, random).reveal(); }));
  CHECK(refuses("negative", [&] { return LyingHost(GuessGame(2), {1, 9}, -9, random).answer(1); }));
  for (const int lies : {8, 100, INT_MAX}) {
    CHECK(refuses("lies", [&] { return LieTolerantGuesser({1, numberLimit}, lies).nextGuess(); }));
    CHECK(refuses("lies", [&] { return DeviousHost({1, numberLimit}, lies, random).answer(1); }));
  }
}

TEST_CASE("arithmetic that would overflow is refused") {
  CHECK(refuses("overflow", [] { return everyNumber.size(); }));
  CHECK(refuses("overflow", [] { return Range{0, INT64_MAX}.size(); }));
  CHECK(refuses("overflow", [] { return Range{INT64_MAX, -2}.midpoint(); }));
  CHECK(refuses("overflow", [] { return BinarySearchGuesser(everyNumber).nextGuess(); }));
  CHECK(refuses("overflow", [] { BinarySearchGuesser({1, 9}).learn(INT64_MAX, Hint::Higher); }));
  CHECK(refuses("overflow", [] { BinarySearchGuesser({1, 9}).learn(INT64_MIN, Hint::Lower); }));
  CHECK(refuses("overflow", [] { Round({1, 9}).record(INT64_MAX, Hint::Lower); }));
  CHECK(refuses("overflow", [] { Round({1, 9}).record(INT64_MIN, Hint::Higher); }));
  CHECK(refuses("overflow",
                [] { return Round(everyNumber, 1).candidatesAfter(0, Hint::Lower).count(); }));
  CHECK(refuses("count", [] { return par(-1, Yardstick::Average); }));
  CHECK(refuses("count", [] { return bestGuesses({1, INT64_MAX}, Yardstick::WorstCase); }));
}

TEST_CASE("a histogram needs a win, and a number of buckets that it can hold") {
  Tally tally;
  CHECK(refuses("win", [&] { return tally.histogram(10); }));
  tally.addWin(1, 0);
  tally.addWin(9, 0);
  CHECK(tally.histogram(INT64_MAX).size() == 9);
  CHECK(refuses("bucket", [&] { return tally.histogram(0); }));
  CHECK(refuses("bucket", [&] { return tally.histogram(-1); }));
  tally.addWin(INT64_MAX, 0);
  CHECK(refuses("memory", [&] { return tally.histogram(numberLimit); }));
  CHECK(refuses("overflow", [&] { return tally.histogram(2); }));
}

TEST_CASE("a call beyond the documented limits still answers if it can") {
  Random random(1);
  CHECK(Range{1, INT64_MAX}.size() == INT64_MAX);
  CHECK(Round(emptyRange).candidates().empty());
  CHECK(LieTolerantGuesser({1, 9}, -1).detectsCheating());
  CHECK(duel(LieTolerantGuesser({1, 100}, 8), DeviousHost({1, 100}, 8, random)) > 7);
}

TEST_CASE("no call gives NaN or a wrong number in the place of an answer") {
  Random random(1);
  CHECK(refuses("cheating", [] { return cheated(BinarySearchGuesser({1, 9})).nextGuess(); }));
  CHECK(refuses("win", [] { return Tally().meanGuesses(); }));
  CHECK(refuses("win", [] { return Tally().meanCost(); }));
  CHECK(refuses("count", [] { return par(0, Yardstick::Average); }));
  CHECK(refuses("rank", [] { return Round({1, 9}).candidates().withRank(-1); }));
  CHECK(refuses("negative", [&] { return DeviousHost({1, 9}, -1, random).answer(5); }));
  CHECK(refuses("empty", [&] { return DeviousHost(emptyRange, 0, random).answer(5); }));
}

TEST_CASE("the devious host reveals one number, for as long as it fits") {
  Random random(1);
  DeviousHost host(widestRange, 0, random);
  const Number revealed = host.reveal();
  CHECK(host.reveal() == revealed);
  const Hint hint = host.answer(revealed);
  CHECK(GuessGame(host.reveal()).evaluate(revealed) == hint);
}

}  // namespace guess::testing
