// The dialect of a bot: a guess to a line, and higher, lower or correct in reply.
#pragma once

#include <optional>
#include <string>

#include "grade/play/dialect.hpp"
#include "grade/play/move.hpp"
#include "guess/guess_game.hpp"

namespace guess::grade {

// Takes the same lines as guess --bot. After correct, anything but white space is a move too.
class BotDialect final : public Dialect {
 public:
  [[nodiscard]] std::optional<Move> hear(char byte) override;
  [[nodiscard]] std::optional<Move> hearEnd() override { return hear('\n'); }
  [[nodiscard]] bool mayBeComplete() const override { return false; }  // only a newline ends one
  [[nodiscard]] std::string reply(Hint hint) override;
  [[nodiscard]] std::string leftover() const override;

 private:
  std::optional<Move> hearAfterCorrect(char byte);

  std::string line_;
  bool saidCorrect_ = false;
};

}  // namespace guess::grade
