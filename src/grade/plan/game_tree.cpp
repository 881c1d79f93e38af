#include "grade/plan/game_tree.hpp"

#include <cstddef>
#include <iterator>
#include <vector>

namespace guess::grade {
namespace {

// Far more than good play needs, and a bound on the memory for a program with tries to burn.
constexpr std::size_t mostNodes = 200'000;

// A guess outside the range has only one hint, and no host hears of it.
std::vector<Turn> turnsWithin(Range range, const std::vector<Turn>& turns) {
  std::vector<Turn> kept;
  Count strays = 0;
  for (const Turn& turn : turns) {
    if (range.contains(turn.guess)) {
      kept.push_back({turn.ordinal - strays, turn.guess, turn.hint});
    } else {
      ++strays;
    }
  }
  return kept;
}

}  // namespace

void GameTree::add(const std::vector<Turn>& allTurns) {
  const std::vector<Turn> turns = turnsWithin(start_.span(), allTurns);
  std::size_t index = 0;
  for (std::size_t i = 0; i < turns.size(); ++i) {
    const Turn& turn = turns[i];
    if (index == nodes_.size()) {
      nodes_.push_back({.guess = turn.guess});
    } else if (nodes_[index].guess != turn.guess) {
      programIsRandom_ = true;
      return;
    }
    if (turn.hint == Hint::Correct) {
      return;
    }

    Branch& branch = nodes_[index].branches[turn.hint == Hint::Higher ? 0 : 1];
    branch.tried = true;
    if (i + 1 == turns.size()) {
      return;
    }
    if (turns[i + 1].ordinal != turn.ordinal + 1 || (!branch.next && nodes_.size() == mostNodes)) {
      lostTurns_ = true;
      return;
    }
    if (!branch.next) {
      branch.next = nodes_.size();  // the next turn adds it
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
