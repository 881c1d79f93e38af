// Perfect play by its definition: every guess is tried, and no shortcut is taken.
#pragma once

#include <algorithm>
#include <iterator>
#include <map>
#include <vector>

#include "guess/round.hpp"

namespace guess::testing {

// The lies left to each of the numbers 0, 1, 2..., or -1 for one that is ruled out.
using Board = std::vector<int>;

inline Board boardAfter(Board board, Number guess, Hint hint) {
  for (Number number = 0; int& liesLeft : board) {
    const bool wouldBeFalse = (number > guess) != (hint == Hint::Higher);
    liesLeft = number == guess ? -1 : std::max(liesLeft - (wouldBeFalse ? 1 : 0), -1);
    ++number;
  }
  return board;
}

inline Candidates candidatesOf(const Board& board) {
  Candidates candidates{.runs = {}, .liesAllowed = lieLimit};
  for (Number number = 0; const int liesLeft : board) {
    auto& runs = candidates.runs;
    const int lies = lieLimit - liesLeft;
    if (!runs.empty() && runs.back().lies == lies && runs.back().numbers.high == number - 1) {
      ++runs.back().numbers.high;
    } else if (liesLeft >= 0) {
      runs.push_back({{number, number}, lies});
    }
    ++number;
  }
  return candidates;
}

class Minimax {
 public:
  // Every board that has come up, with its shortest win.
  std::map<Board, int> solved;

  int shortestWin(const Board& board) {
    if (const auto found = solved.find(board); found != solved.end()) {
      return found->second;
    }
    int shortest = candidatesOf(board).empty() ? 0 : endless;
    for (Number guess = 0; guess < std::ssize(board); ++guess) {
      shortest = std::min(shortest, winThrough(board, guess));
    }
    return solved[board] = shortest;
  }

  int winThrough(const Board& board, Number guess) {
    const Board ifHigher = boardAfter(board, guess, Hint::Higher);
    const Board ifLower = boardAfter(board, guess, Hint::Lower);
    if (ifHigher == board || ifLower == board) {
      return endless;
    }
    return 1 + std::max(shortestWin(ifHigher), shortestWin(ifLower));
  }

 private:
  static constexpr int endless = 1000;
};

}  // namespace guess::testing
