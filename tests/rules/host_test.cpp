#include "guess/host.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <set>
#include <utility>
#include <vector>

#include "guess/round.hpp"
#include "rules/triple_count.hpp"
#include "support/catch.hpp"
#include "support/duel.hpp"
#include "support/effort.hpp"
#include "support/minimax.hpp"
#include "support/optimum.hpp"

namespace guess::testing {
namespace {

// What is left once a devious host has answered one guess in this position.
Count leftAfter(Range position, Number guess, Random& random) {
  const Hint hint = DeviousHost(position, 0, random).answer(guess);
  if (hint == Hint::Correct) {
    return 0;
  }
  return hint == Hint::Higher ? Range{std::max(position.low, guess + 1), position.high}.size()
                              : Range{position.low, std::min(position.high, guess - 1)}.size();
}

bool canBeBeaten(const DeviousHost& host, Range range, int guessesLeft) {
  for (Number guess = range.low; guessesLeft > 0 && guess <= range.high; ++guess) {
    DeviousHost next = host;
    if (next.answer(guess) == Hint::Correct || canBeBeaten(next, range, guessesLeft - 1)) {
      return true;
    }
  }
  return false;
}

// The game of a player who follows the rule for one lie on 0 to 99, however many lies there are.
std::vector<Number> guessesOfRule(int lies, std::uint64_t seed) {
  Random random(seed);
  DeviousHost host({0, 99}, lies, random);
  Round round({0, 99}, lies);
  std::vector<Number> guesses;
  while (true) {
    guesses.push_back(halfwayThrough(round.candidates()).guess);
    const Hint hint = host.answer(guesses.back());
    if (hint == Hint::Correct) {
      return guesses;
    }
    round.record(guesses.back(), hint);
  }
}

// The turns on which a lying host lies to the best guesser that we have.
std::vector<Count> lyingTurns(Range range, int lies, Random& random) {
  const GuessGame game(random.pick(range));
  LyingHost host(game, range, lies, random);
  LieTolerantGuesser guesser(range, lies);
  std::vector<Count> turns;
  for (Count turn = 1;; ++turn) {
    const Number guess = guesser.nextGuess();
    const Hint hint = host.answer(guess);
    REQUIRE((hint == Hint::Correct) == (guess == game.secret()));
    if (hint == Hint::Correct) {
      REQUIRE(host.reveal() == guess);
      return turns;
    }
    if (hint != game.evaluate(guess)) {
      turns.push_back(turn);
    }
    guesser.learn(guess, hint);
    REQUIRE_FALSE(guesser.detectsCheating());
  }
}

}  // namespace

// By induction: 0 to 99 needs 7, no guess lowers the need by more than 1, and the midpoint does.
TEST_CASE("against the devious host nobody wins in under 7, and good play always wins in 7") {
  REQUIRE(guessesNeeded(100) == 7);
  Random random(1);
  for (Number low = 0; low <= inFullOrElse(99, 4); ++low) {
    for (Number high = low; high <= 99; ++high) {
      const Range position{low, high};
      int least = 7;
      for (Number guess = 0; guess <= 99; ++guess) {
        least = std::min(least, guessesNeeded(leftAfter(position, guess, random)));
      }
      CAPTURE(low, high);
      REQUIRE(least == guessesNeeded(position.size()) - 1);
      REQUIRE(guessesNeeded(leftAfter(position, position.midpoint(), random)) == least);
    }
  }
}

TEST_CASE("the devious host keeps the larger side, and breaks ties both ways") {
  Random random(1);
  std::set<Hint> onTie;
  for (int game = 0; game < 30; ++game) {
    DeviousHost host({0, 99}, 0, random);
    REQUIRE(host.answer(49) == Hint::Higher);
    REQUIRE(host.answer(75) == Hint::Lower);
    REQUIRE(host.answer(10) == Hint::Higher);
    onTie.insert(host.answer(62));
  }
  CHECK(onTie == std::set<Hint>{Hint::Higher, Hint::Lower});
}

TEST_CASE("with lies, the devious host plays many different games, all of the optimal length") {
  std::set<std::vector<Number>> games;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const std::vector<Number> guesses = guessesOfRule(1, seed);
    REQUIRE(guesses.size() == 10);
    games.insert(guesses);
  }
  CHECK(games.size() == 107);
}

TEST_CASE("the rule for one lie wins few games with two, and a fixed list of guesses hardly any") {
  int winsOfRule = 0;
  int winsOfList = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const std::size_t guesses = guessesOfRule(2, seed).size();
    REQUIRE(guesses >= 13);
    winsOfRule += guesses == 13 ? 1 : 0;

    Random random(seed);
    DeviousHost host({0, 99}, 1, random);
    for (const Number guess : {49, 70, 82, 89, 93, 95, 97, 98, 96, 99}) {
      winsOfList += host.answer(guess) == Hint::Correct ? 1 : 0;
    }
  }
  CHECK(winsOfRule == 48);
  CHECK(winsOfList < 20);
}

TEST_CASE("perfect play wins 0 to 149 with two lies in 13, whichever way the ties go") {
  REQUIRE(optimum(150, 2) == 13);
  for (int game = 0; game < inFullOrElse(10, 1); ++game) {
    Random random(static_cast<std::uint64_t>(game));
    CHECK(duel(PerfectGuesser({0, 149}, 2, random), DeviousHost({0, 149}, 2, random)) == 13);
  }
}

TEST_CASE("the devious host reveals a number that fits its hints and its lies") {
  Random random(1);
  for (int game = 0; game < inFullOrElse(1200, 30); ++game) {
    const int lies = game % (lieLimit + 1);
    DeviousHost host({0, 20}, lies, random);
    std::vector<Turn> turns;
    for (Count left = random.pick({0, 40}); left > 0; --left) {
      const Number guess = random.pick({0, 20});
      turns.push_back({.guess = guess, .hint = host.answer(guess)});
    }
    const GuessGame truth(host.reveal());
    int told = 0;
    for (const Turn& turn : turns) {
      REQUIRE((turn.hint == Hint::Correct) == (turn.guess == truth.secret()));
      told += turn.hint == truth.evaluate(turn.guess) ? 0 : 1;
    }
    REQUIRE(told <= lies);
    REQUIRE(Range{0, 20}.contains(truth.secret()));
  }
}

TEST_CASE("with lies, no play beats the devious host in fewer guesses than the optimum") {
  Random random(1);
  for (const auto& [size, lies] :
       {std::pair{6, 1}, {inFullOrElse(10, 7), 1}, {inFullOrElse(8, 6), 2}}) {
    const Range range{1, size};
    CAPTURE(size, lies);
    CHECK_FALSE(canBeBeaten(DeviousHost(range, lies, random), range, optimum(size, lies) - 1));
  }
}

TEST_CASE("within reach, the devious host gives the hint with the longer shortest win") {
  Random random(1);
  Minimax minimax;
  for (int game = 0; game < 400; ++game) {
    const int lies = 1 + game % 2;
    DeviousHost host({0, 9}, lies, random);
    for (Board board(10, lies); minimax.shortestWin(board) > 1;) {
      const Number guess = random.pick({0, 9});
      const int longer = std::max(minimax.shortestWin(boardAfter(board, guess, Hint::Higher)),
                                  minimax.shortestWin(boardAfter(board, guess, Hint::Lower)));
      board = boardAfter(board, guess, host.answer(guess));
      REQUIRE(minimax.shortestWin(board) == longer);
    }
  }
}

TEST_CASE("guesses that mislead the weight do not beat the devious host") {
  Random random(1);
  for (int game = 0; game < 3; ++game) {
    DeviousHost host({0, 99}, 2, random);
    for (const Number guess : {49, 68, 80, 87, 91, 94, 96, 97, 98, 99}) {
      REQUIRE(host.answer(guess) != Hint::Correct);
    }
  }
}

// Recorded from the first release, whose games must stay the same.
TEST_CASE("out of reach, the devious host changes its hint where the weights cross") {
  Random random(1);
  for (const auto& [lies, firstLower] : {std::pair{1, 690'001}, {3, 676'924}}) {
    DeviousHost host({1, 1'000'000}, lies, random);
    REQUIRE(host.answer(400'000) == Hint::Higher);
    CHECK(DeviousHost(host).answer(firstLower - 1) == Hint::Higher);
    CHECK(DeviousHost(host).answer(firstLower) == Hint::Lower);
  }
}

TEST_CASE("the lying host lies in most rounds, at varying turns, and never too often") {
  Random random(1);
  for (const auto& [range, lies] : {std::pair{Range{0, 99}, 1},
                                    {Range{0, 99}, 5},
                                    {Range{1, 10}, 1},
                                    {Range{1, 1'000'000}, 2}}) {
    int roundsWithLies = 0;
    std::set<Count> firstLies;
    for (int game = 0; game < 200; ++game) {
      const std::vector<Count> turns = lyingTurns(range, lies, random);
      REQUIRE(std::ssize(turns) <= lies);
      if (!turns.empty()) {
        ++roundsWithLies;
        firstLies.insert(turns.front());
      }
    }
    CHECK(roundsWithLies > 120);
    CHECK(firstLies.size() >= 3);
  }
}

}  // namespace guess::testing
