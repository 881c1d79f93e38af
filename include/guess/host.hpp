// Every host: the fair one, and those that make the game harder.
#pragma once

#include <optional>

#include "guess/exact_search.hpp"
#include "guess/random.hpp"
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
  int honestLength_;
  Count liesLeft_;
  Random& random_;
};

// Has no secret, and gives the hint that leaves the harder position. `random` must outlive it.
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
