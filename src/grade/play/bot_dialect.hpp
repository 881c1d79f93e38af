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
  [[nodiscard]] std::string reply(Hint hint) override;
  [[nodiscard]] std::string leftover() const override;

 private:
  std::optional<Move> read(char byte) override;
  std::optional<Move> readPause() override { return read('\n'); }
  std::optional<Move> readAfterCorrect(char byte);

  std::string line_;
  bool saidCorrect_ = false;
};

}  // namespace guess::grade
