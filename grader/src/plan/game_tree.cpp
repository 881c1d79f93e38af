#include "plan/game_tree.hpp"

#include <cstddef>
#include <iterator>
#include <vector>

namespace guess::grade {
namespace {

// Far more than good play needs, and a bound on the memory for a program with tries to burn.
constexpr std::size_t mostNodes = 200'000;

// A guess outside the range has only one hint, and no host hears of it.
std::vector<Move> movesWithin(Range range, const std::vector<Move>& moves) {
  std::vector<Move> kept;
  Count strays = 0;
  for (const Move& move : moves) {
    if (range.contains(move.guess)) {
      kept.push_back({move.ordinal - strays, move.guess, move.hint});
    } else {
      ++strays;
    }
  }
  return kept;
}

}  // namespace

void GameTree::add(const std::vector<Move>& allMoves) {
  const std::vector<Move> moves = movesWithin(start_.span(), allMoves);
  std::size_t index = 0;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const Move& move = moves[i];
    if (index == nodes_.size()) {
      nodes_.push_back({.guess = move.guess});
    } else if (nodes_[index].guess != move.guess) {
      programIsRandom_ = true;
      return;
    }
    if (move.hint == Hint::Correct) {
      return;
    }

    Branch& branch = nodes_[index].branches[move.hint == Hint::Higher ? 0 : 1];
    branch.tried = true;
    if (i + 1 == moves.size()) {
      return;
    }
    if (moves[i + 1].ordinal != move.ordinal + 1 || (!branch.next && nodes_.size() == mostNodes)) {
      lostMoves_ = true;
      return;
    }
    if (!branch.next) {
      branch.next = nodes_.size();  // the next move adds it
    }
    index = *branch.next;
  }
}

std::vector<Game> GameTree::untried(Count most) const {
  std::vector<Game> games;
  std::vector<Hint> path;
  if (!nodes_.empty()) {
    collectUntried(nodes_.front(), start_, path, games, most);
  }
  return games;
}

// `path` has the hints that lead to `node`, and `candidates` the numbers that fit them.
void GameTree::collectUntried(const Node& node, const Candidates& candidates,
                              std::vector<Hint>& path, std::vector<Game>& games, Count most) const {
  for (const Branch& branch : node.branches) {
    const Candidates left = candidates.after(node.guess, branch.hint);
    if (left.empty() || std::ssize(games) >= most) {
      continue;
    }
    path.push_back(branch.hint);
    if (!branch.tried) {
      games.push_back({.kind = Game::Kind::Scripted, .script = path});
    } else if (branch.next) {
      collectUntried(nodes_[*branch.next], left, path, games, most);
    }
    path.pop_back();
  }
}

}  // namespace guess::grade
