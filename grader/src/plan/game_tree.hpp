// A program's game tree, as far as the games have shown it: its first guess, the guess that follows
// each hint to that, and so on.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "guess/candidates.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"
#include "options/game.hpp"

namespace guess::grade {

class GameTree {
 public:
  GameTree(Range range, int lies) : start_(Round(range, lies).candidates()) {}

  // Takes in the moves of one game.
  void add(const std::vector<Move>& allMoves);

  // A scripted game for each hint that fits some secret and has not been tried. It gives at most
  // `most`. Playing them shows more of the tree, until none is left.
  [[nodiscard]] std::vector<Game> untried(Count most) const;

  // Whether the same hints have led to different guesses. Such a program has no one tree.
  [[nodiscard]] bool programIsRandom() const { return programIsRandom_; }
  // False if the program is random, or if its games were too long to keep.
  [[nodiscard]] bool canBeWalked() const { return !programIsRandom_ && !lostMoves_; }
  // Whether every run of hints that fits some secret has been played.
  [[nodiscard]] bool isComplete() const { return canBeWalked() && untried(1).empty(); }

 private:
  struct Branch {
    Hint hint = Hint::Higher;
    bool tried = false;
    std::optional<std::size_t> next = std::nullopt;  // the node of the guess that followed
  };

  struct Node {
    Number guess = 0;
    std::array<Branch, 2> branches{Branch{Hint::Higher}, Branch{Hint::Lower}};
  };

  void collectUntried(const Node& node, const Candidates& candidates, std::vector<Hint>& path,
                      std::vector<Game>& games, Count most) const;

  Candidates start_;
  std::vector<Node> nodes_;  // the first guess comes first
  bool programIsRandom_ = false;
  bool lostMoves_ = false;
};

}  // namespace guess::grade
