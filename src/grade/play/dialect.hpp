// A dialect turns a solver's bytes into moves, and hints into text. It knows no pipe or secret.
#pragma once

#include <optional>
#include <string>

#include "grade/play/move.hpp"
#include "grade/play/output_log.hpp"
#include "guess/guess_game.hpp"

namespace guess::grade {

// Serves for one game, and keeps a bounded amount of what it hears.
class Dialect {
 public:
  virtual ~Dialect() = default;

  // Gives a move if this byte completes one.
  [[nodiscard]] virtual std::optional<Move> hear(char byte) = 0;
  // No more is coming, so a move that has begun is complete.
  [[nodiscard]] virtual std::optional<Move> hearEnd() = 0;
  // Whether the output so far ends in a move, unless more of that move follows.
  [[nodiscard]] virtual bool mayBeComplete() const = 0;
  // What to send for a hint, with its newline.
  [[nodiscard]] virtual std::string reply(Hint hint) = 0;

  // Output that has been heard, but was not answered as a move.
  [[nodiscard]] virtual std::string leftover() const = 0;

  // What the solver has said besides its moves.
  [[nodiscard]] OutputLog& log() { return log_; }

 private:
  OutputLog log_;
};

}  // namespace guess::grade
