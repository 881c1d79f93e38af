#include "guess/round.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <vector>

#include "guess/candidates.hpp"
#include "guess/checks.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"

namespace guess {
namespace {

// With K lies, the K + 1 strongest hints of a kind rule out all that a weaker one does.
// The weakest Higher is the one to the lowest guess, and the weakest Lower to the highest.
void dropNeedlessTurn(std::vector<Turn>& turnsByGuess, Hint hint, int liesAllowed) {
  std::vector<Turn> alike = turnsByGuess;
  std::erase_if(alike, [hint](const Turn& turn) { return turn.hint != hint; });
  if (std::ssize(alike) > Count{liesAllowed} + 1) {
    const Turn weakest = hint == Hint::Higher ? alike.front() : alike.back();
    std::erase(turnsByGuess, weakest);
  }
}

}  // namespace

void Round::record(Number guess, Hint hint) {
  const bool hasNeighbours = guess != INT64_MIN && guess != INT64_MAX;
  detail::require(hasNeighbours || hint == Hint::Correct, detail::overflow);
  ++guesses_;
  if (hint == Hint::Correct) {
    return;
  }
  const auto firstAbove = std::find_if(turnsByGuess_.begin(), turnsByGuess_.end(),
                                       [guess](const Turn& turn) { return turn.guess > guess; });
  turnsByGuess_.insert(firstAbove, {guesses_, guess, hint});
  dropNeedlessTurn(turnsByGuess_, hint, liesAllowed_);
}

Candidates Round::candidates() const {
  Candidates found{.runs = {}, .liesAllowed = liesAllowed_};
  if (!range_.empty() && liesAllowed_ >= 0) {
    found.runs.push_back({range_, 0});
  }
  for (const Turn& turn : turnsByGuess_) {
    found = found.after(turn.guess, turn.hint);
  }
  return found;
}

Candidates Round::requireCandidates() const {
  detail::require(!range_.empty(), "the range is empty");
  detail::require(liesAllowed_ >= 0, "the number of lies is negative");
  Candidates found = candidates();
  detail::require(!found.empty(), "no number is left: the hints prove cheating");
  return found;
}

Candidates Round::candidatesAfter(Number guess, Hint hint) const {
  return hint == Hint::Correct ? candidates() : candidates().after(guess, hint);
}

std::vector<Turn> Round::evidence() const {
  std::vector<Turn> turns = turnsByGuess_;
  std::sort(turns.begin(), turns.end(),
            [](const Turn& a, const Turn& b) { return a.ordinal < b.ordinal; });
  return turns;
}

std::vector<Turn> Round::falseHints(Number secret) const {
  const GuessGame truth(secret);
  std::vector<Turn> turns = evidence();
  std::erase_if(turns, [&](const Turn& turn) { return turn.hint == truth.evaluate(turn.guess); });
  return turns;
}

}  // namespace guess
