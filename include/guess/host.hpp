// The side that answers: the fair host, and those that make the game harder.
#pragma once

#include <optional>

#include "guess/exact_search.hpp"
#include "guess/guess_game.hpp"
#include "guess/random.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"

namespace guess {

// A host is the side that answers each guess with a hint. Each serves for one round.
class Host {
 public:
  virtual ~Host() = default;

  virtual Hint answer(Number guess) = 0;
  // Ends the round by naming a number that fits the answers given.
  virtual Number reveal() = 0;
};

// Keeps a secret and tells the truth.
class FairHost final : public Host {
 public:
  explicit FairHost(GuessGame game) : game_(game) {}

  Hint answer(Number guess) override { return game_.evaluate(guess); }
  Number reveal() override { return game_.secret(); }

 private:
  GuessGame game_;
};

// Keeps a secret and gives up to `lies` false hints. `random` must outlive it.
class LyingHost final : public Host {
 public:
  LyingHost(GuessGame game, Range range, int lies, Random& random)
      : game_(game), honestLength_(guessesNeeded(range.size())), liesLeft_(lies), random_(random) {}

  Hint answer(Number guess) override;
  Number reveal() override { return game_.secret(); }

 private:
  GuessGame game_;
  int honestLength_;  // the guesses that the range would need without lies
  Count liesLeft_;
  Random& random_;
};

// Picks no secret. It gives whichever hint leaves the player more to do, and says Correct only when
// no other number fits its hints. With an empty range or negative `lies` no number ever fits, so
// each call throws. `random` must outlive it.
class DeviousHost final : public Host {
 public:
  DeviousHost(Range range, int lies, Random& random) : round_(range, lies), random_(random) {}

  Hint answer(Number guess) override;
  Number reveal() override;

 private:
  Round round_;
  ExactSearch search_;
  std::optional<Number> revealed_;
  Random& random_;
};

}  // namespace guess
