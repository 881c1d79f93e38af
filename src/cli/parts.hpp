// Options become parts here, once, so that the loops test no flags.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "cli/exit_status.hpp"
#include "cli/options.hpp"
#include "coach/coach.hpp"
#include "console/console.hpp"
#include "console/terminal.hpp"
#include "game/validator.hpp"
#include "game/words.hpp"
#include "guess/guesser.hpp"
#include "guess/host.hpp"
#include "guess/random.hpp"
#include "guess/round.hpp"

namespace guess {

class Parts {
 public:
  Parts(const Options& options, Streams streams, Terminal terminal, std::uint64_t seed);

  Palette palette;
  Words words;
  Console console;
  std::unique_ptr<Coach> coach;
  Count tries;

  [[nodiscard]] Round newRound() const { return Round(options_.range(), options_.lies); }
  [[nodiscard]] std::unique_ptr<Host> newHost();
  [[nodiscard]] std::unique_ptr<Guesser> newGuesser();

  // These two give nothing if the player leaves.
  [[nodiscard]] std::optional<Number> askGuess(Count triesLeft);
  [[nodiscard]] std::optional<Hint> askHint(Number guess);
  [[nodiscard]] bool askPlayAgain();

  [[nodiscard]] ExitStatus statusAfter(Outcome lastRound) const;

 private:
  Options options_;
  InputValidator validator_;
  Random random_;
  std::size_t secretsUsed_ = 0;
};

}  // namespace guess
