#include "plan/game_tree.hpp"

#include <iterator>
#include <set>
#include <vector>

#include "guess/guesser.hpp"
#include "plan/plan.hpp"
#include "support/catch.hpp"
#include "support/effort.hpp"

namespace guess::grade {
namespace {

std::vector<Move> movesOfScript(Range range, int lies, const std::vector<Hint>& script) {
  LieTolerantGuesser guesser(range, lies);
  Settings settings;
  settings.range = range;
  settings.lies = lies;
  Random unused(1);
  const auto host = hostFor({.kind = Game::Kind::Scripted, .script = script}, settings, unused);
  std::vector<Move> moves;
  while (moves.empty() || moves.back().hint != Hint::Correct) {
    const Number guess = guesser.nextGuess();
    moves.push_back({std::ssize(moves) + 1, guess, host->answer(guess)});
    guesser.learn(guess, moves.back().hint);
  }
  return moves;
}

// Gives the number of games, each of which must end in a way of its own.
Count walk(Range range, int lies) {
  GameTree tree(range, lies);
  std::set<std::vector<Hint>> endings;
  for (std::vector<Game> games(1); !games.empty(); games = tree.untried(1000)) {
    REQUIRE(games.size() <= 1000);
    for (const Game& game : games) {
      const std::vector<Move> moves = movesOfScript(range, lies, game.script);
      tree.add(moves);
      std::vector<Hint> hints;
      hints.reserve(moves.size());
      for (const Move& move : moves) {
        hints.push_back(move.hint);
      }
      REQUIRE(endings.insert(hints).second);
    }
  }
  CHECK(tree.isComplete());
  return std::ssize(endings);
}

}  // namespace

TEST_CASE("the walk reaches each end of the default guesser's tree once") {
  CHECK(walk({1, 15}, 2) == 68);
  CHECK(walk({1, 100}, 1) == 244);
  if (testing::runsInFull) {
    CHECK(walk({1, 100}, 3) == 6575);
    CHECK(walk({1, 1000}, 1) == 3832);
  }
}

TEST_CASE("a program is random only if the same hints led to different guesses") {
  GameTree tree({1, 9}, 0);
  tree.add({{1, 5, Hint::Higher}, {2, 7, Hint::Correct}});
  tree.add({{1, 5, Hint::Lower}, {2, 2, Hint::Correct}});
  tree.add({{1, 5, Hint::Lower}});
  CHECK_FALSE(tree.programIsRandom());
  tree.add({{1, 5, Hint::Higher}, {2, 8, Hint::Correct}});
  CHECK(tree.programIsRandom());
  CHECK_FALSE(tree.canBeWalked());
}

TEST_CASE("a tree that has lost moves is never complete") {
  GameTree tree({1, 2}, 0);
  tree.add({{1, 1, Hint::Higher}, {5000, 2, Hint::Correct}});
  CHECK_FALSE(tree.isComplete());

  std::vector<Move> endless;
  for (Count ordinal = 1; ordinal <= 300'000; ++ordinal) {
    endless.push_back({ordinal, 1, Hint::Higher});
  }
  GameTree overgrown({1, 2}, 0);
  overgrown.add(endless);
  CHECK_FALSE(overgrown.canBeWalked());
}

}  // namespace guess::grade
