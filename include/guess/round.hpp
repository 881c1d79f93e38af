// What is known in a round, which is the search for one secret.
#pragma once

#include <vector>

#include "guess/candidates.hpp"
#include "guess/hint.hpp"
#include "guess/range.hpp"

namespace guess {

// A guess and its hint.
struct Turn {
  Count ordinal = 0;  // the first turn is 1
  Number guess = 0;
  Hint hint = Hint::Correct;

  bool operator==(const Turn&) const = default;
};

// Counts every turn, but keeps only those that still rule something out, so it stays small however
// long the round lasts.
class Round {
 public:
  // Up to `liesAllowed` hints may be false, but a right guess is always admitted.
  explicit Round(Range range, int liesAllowed = 0) : range_(range), liesAllowed_(liesAllowed) {}

  // A Correct turn ends the round, so it is counted and changes nothing else.
  void record(Number guess, Hint hint);

  [[nodiscard]] Range range() const { return range_; }
  [[nodiscard]] int liesAllowed() const { return liesAllowed_; }
  [[nodiscard]] Count guesses() const { return guesses_; }
  // The numbers that can still be the secret.
  [[nodiscard]] Candidates candidates() const;
  // The same, but if there are none it throws, and says why.
  [[nodiscard]] Candidates requireCandidates() const;
  // The candidates that one more turn would leave.
  [[nodiscard]] Candidates candidatesAfter(Number guess, Hint hint) const;
  // The turns that were kept, in order of play. They alone lead to the same candidates.
  // Once no candidate is left, they are the proof of cheating.
  [[nodiscard]] std::vector<Turn> evidence() const;
  // The turns whose hint is false if this candidate is the secret, in order of play.
  [[nodiscard]] std::vector<Turn> falseHints(Number secret) const;

 private:
  Range range_;
  int liesAllowed_;
  Count guesses_ = 0;
  std::vector<Turn> turnsByGuess_;
};

}  // namespace guess
