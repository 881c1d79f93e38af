#include "guess/review.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <vector>

#include "guess/round.hpp"
#include "guess/tally.hpp"
#include "support/catch.hpp"
#include "support/duel.hpp"
#include "support/minimax.hpp"

namespace guess::testing {
namespace {

bool near(double a, double b) { return std::abs(a - b) < 1e-9; }

// Finds perfect play for every size by trying every first guess, and holds the formulas to it.
// `score` is the total for n numbers, given the totals for the two sides of the first guess.
template <typename Score>
void compareWithBruteForce(Yardstick yardstick, Score score) {
  std::vector<Count> optimum{0};
  for (Count n = 1; n <= 300; ++n) {
    std::vector<Count> scores;
    for (std::size_t below = 0; below < optimum.size(); ++below) {
      scores.push_back(score(n, optimum[below], optimum[optimum.size() - 1 - below]));
    }
    const Count best = *std::min_element(scores.begin(), scores.end());
    optimum.push_back(best);

    const double perSecret = yardstick == Yardstick::Average ? static_cast<double>(n) : 1;
    const Range possible{-7, n - 8};
    Number guess = possible.low;
    for (const Count total : scores) {
      CAPTURE(n, guess);
      REQUIRE(bestGuesses(possible, yardstick).contains(guess) == (total == best));
      REQUIRE(near(costOfGuess(possible, guess, yardstick),
                   static_cast<double>(total - best) / perSecret));
      ++guess;
    }
    REQUIRE(costOfGuess(possible, guess, yardstick) == 1);
    REQUIRE(near(par(n, yardstick), static_cast<double>(best) / perSecret));
  }
}

}  // namespace

TEST_CASE("par, costs and best guesses match the brute-force average") {
  compareWithBruteForce(Yardstick::Average,
                        [](Count n, Count below, Count above) { return n + below + above; });
}

TEST_CASE("par, costs and best guesses match the brute-force worst case") {
  compareWithBruteForce(Yardstick::WorstCase, [](Count /*n*/, Count below, Count above) {
    return 1 + std::max(below, above);
  });
}

// Calculated with arbitrary-precision integers.
TEST_CASE("the review is exact on the widest range") {
  constexpr Number edge = 152'921'504'606'846'975;
  CHECK(bestGuesses(widestRange, Yardstick::Average) == Range{-edge, edge});
  CHECK(near(costOfGuess(widestRange, edge + 1, Yardstick::Average) * 2e18, 1));
  CHECK(
      near(costOfGuess(widestRange, -900'000'000'000'000'000, Yardstick::Average), 0.727942405962));
  CHECK(near(par(widestRange.size(), Yardstick::Average), 59.847078495393));
}

TEST_CASE("without a yardstick nothing is judged") {
  CHECK(par(100, Yardstick::None) == 0);
  CHECK(costOfGuess({0, 99}, 500, Yardstick::None) == 0);
  CHECK(bestGuesses({0, 99}, Yardstick::None) == Range{0, 99});
}

TEST_CASE("with lies, a review has the par and the costs of plain minimax") {
  Random random(1);
  Minimax minimax;
  for (int game = 0; game < 200; ++game) {
    Board board(10, 1 + game % 2);
    const int shortest = minimax.shortestWin(board);
    Review review(Yardstick::WorstCase);
    while (minimax.shortestWin(board) > 0) {
      const Number guess = random.pick({0, 9});
      review.add(candidatesOf(board), guess);
      const bool kept = minimax.winThrough(board, guess) == minimax.shortestWin(board);
      REQUIRE(review.choices().back().cost == (kept ? 0 : 1));
      board = boardAfter(board, guess, random.chance(1, 2) ? Hint::Higher : Hint::Lower);
    }
    REQUIRE(review.startingPar() == shortest);
  }
}

TEST_CASE("a long review keeps few choices but all of their cost") {
  Round round({0, 99});
  Review review(Yardstick::Average);
  for (int i = 0; i < 1000; ++i) {
    review.add(round.candidates(), 50);
    round.record(50, Hint::Higher);
  }
  CHECK(review.choices().size() == 100);
  CHECK(review.guesses() == 1000);
  CHECK(review.cost() == 999);
  CHECK(review.firstMistake().value_or(Choice{}).ordinal == 2);
}

TEST_CASE("a tally averages the wins and sorts them into few buckets") {
  Tally tally;
  tally.addWin(3, 0.5);
  tally.addLoss();
  tally.addWin(4, 0);
  tally.addWin(11, 4);
  CHECK(tally.rounds() == 4);
  CHECK(tally.wins() == 3);
  CHECK(tally.meanGuesses() == 6);
  CHECK(tally.meanCost() == 1.5);
  CHECK(tally.histogram(3) == std::vector<Bucket>{{{3, 5}, 2}, {{6, 8}, 0}, {{9, 11}, 1}});
  CHECK(tally.histogram(10).size() == 9);
}

}  // namespace guess::testing
