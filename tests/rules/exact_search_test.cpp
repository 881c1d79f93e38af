#include "guess/exact_search.hpp"

#include <array>
#include <cstddef>
#include <iterator>
#include <stdexcept>
#include <vector>

#include "support/catch.hpp"
#include "support/duel.hpp"
#include "support/effort.hpp"
#include "support/minimax.hpp"
#include "support/optimum.hpp"

namespace guess::testing {
namespace {

Candidates startOf(Count size, int lies) { return Round({1, size}, lies).candidates(); }

void compareWithMinimax(const Board& start) {
  Minimax minimax;
  minimax.shortestWin(start);
  ExactSearch search;
  for (const auto& solved : minimax.solved) {
    const Board& board = solved.first;
    const Candidates candidates = candidatesOf(board);
    std::vector<Range> best;
    for (Number guess = 0; guess < std::ssize(board); ++guess) {
      if (minimax.winThrough(board, guess) == solved.second) {
        if (best.empty() || best.back().high != guess - 1) {
          best.push_back({guess, guess});
        }
        best.back().high = guess;
      }
    }
    CAPTURE(board);
    REQUIRE(search.shortestWin(candidates) == solved.second);
    if (!candidates.empty()) {
      REQUIRE(search.bestGuesses(candidates) == best);
      const Number guess = search.balancedGuess(candidates);
      REQUIRE((candidates.contains(guess) && minimax.winThrough(board, guess) == solved.second));
    }
  }
}

}  // namespace

TEST_CASE("the search agrees with plain minimax on every position of small ranges") {
  using Sizes = std::array<std::size_t, 6>;
  constexpr Sizes sizes = inFullOrElse(Sizes{20, 16, 12, 10, 8, 8}, Sizes{9, 10, 8, 6, 6, 5});
  for (int lies = 0; const std::size_t size : sizes) {
    compareWithMinimax(Board(size, lies++));
  }
}

TEST_CASE("the search agrees with plain minimax where neighbours differ by several lies") {
  Random random(1);
  for (int game = 0; game < inFullOrElse(20, 4); ++game) {
    Board board(9);
    for (int& liesLeft : board) {
      liesLeft = random.chance(1, 2) ? 0 : static_cast<int>(random.pick({1, 3}));
    }
    compareWithMinimax(board);
  }
}

TEST_CASE("the search finds the known largest range for each number of guesses") {
  for (int lies = 1; const std::vector<Count>& sizes : largestSettled) {
    ExactSearch search;
    for (int guesses = 1; const Count size : sizes) {
      CAPTURE(lies, size);
      CHECK(search.shortestWin(startOf(size, lies)) == guesses);
      CHECK(search.shortestWin(startOf(size + 1, lies)) == ++guesses);
    }
    ++lies;
  }
}

TEST_CASE("a hundred numbers take 10, 13 and 15 guesses with one, two and three lies") {
  ExactSearch search;
  CHECK(search.shortestWin(startOf(100, 1)) == 10);
  CHECK(search.shortestWin(startOf(100, 2)) == 13);
  CHECK(search.shortestWin(startOf(100, 3)) == 15);
  CHECK(search.bestGuesses(Round({0, 99}, 1).candidates()) == std::vector<Range>{{28, 71}});
}

TEST_CASE("reach depends on the most lies that a candidate has left") {
  for (int lies = 1; const Count most : {1024, 256, 128, 32, 20}) {
    CHECK(withinReach(startOf(most, lies)));
    CHECK_FALSE(withinReach(startOf(most + 1, lies++)));
  }
  CHECK_FALSE(withinReach(startOf(1, 6)));
  CHECK(withinReach({.runs = {{{1, 1000}, 5}, {{1001, 1024}, 4}}, .liesAllowed = 5}));
  CHECK_THROWS_AS(ExactSearch().shortestWin(startOf(1025, 1)), std::logic_error);
  CHECK_THROWS_AS(ExactSearch().bestGuesses({}), std::logic_error);
  CHECK_THROWS_AS(ExactSearch().balancedGuess({}), std::logic_error);
}

TEST_CASE("the search refuses candidates that no round could leave") {
  for (const Run second : {Run{{1, 2}, 0}, Run{{9, 12}, 0}, Run{{12, 11}, 0}, Run{{11, 12}, 2}}) {
    CHECK_THROWS_AS(ExactSearch().balancedGuess({.runs = {{{5, 9}, 0}, second}, .liesAllowed = 1}),
                    std::logic_error);
  }
}

// Each side may hold up to 2^60 - 1 numbers.
TEST_CASE("once the lies are spent, any range is within reach") {
  const Candidates spent{.runs = {{widestRange, 1}}, .liesAllowed = 1};
  constexpr Number edge = (Number{1} << 60) - 1 - numberLimit;
  ExactSearch search;
  CHECK(search.shortestWin(spent) == 61);
  CHECK(search.bestGuesses(spent) == std::vector<Range>{{-edge, edge}});
  CHECK(search.balancedGuess(spent) == 0);
}

TEST_CASE("the search may forget, and still answers the same") {
  ExactSearch search;
  // Together these meet more positions than are remembered.
  for (const Count size : {128, 124, 120, 115, 110, 105, 100, 95, 90}) {
    const std::vector<Range> best = search.bestGuesses(startOf(size, 3));
    CHECK(best.front().low - 1 == size - best.back().high);
  }
  CHECK(search.shortestWin(startOf(84, 3)) == 14);
  CHECK(search.shortestWin(startOf(85, 3)) == 15);
}

}  // namespace guess::testing
