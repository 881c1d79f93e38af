// The hosts that make the game harder. The fair one comes with them, from guess_game.hpp.
#pragma once

#include <optional>

#include "guess/exact_search.hpp"
#include "guess/guess_game.hpp"
#include "guess/random.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"

namespace guess {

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
// no other number fits its hints. With an empty range or negative `lies` no number ever fits, so it
// says Correct to any guess, and reveal throws. `random` must outlive it.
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
