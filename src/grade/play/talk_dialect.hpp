// The dialect of a program that talks to a person: a guess is the number in a prompt.
#pragma once

#include <optional>
#include <string>

#include "grade/play/dialect.hpp"
#include "grade/play/escape_filter.hpp"
#include "grade/play/matcher.hpp"
#include "grade/play/move.hpp"
#include "grade/talk.hpp"
#include "guess/guess_game.hpp"

namespace guess::grade {

// Its log has what the program printed since the latest guess that was answered.
class TalkDialect final : public Dialect {
 public:
  explicit TalkDialect(Talk talk);

  [[nodiscard]] bool needsPause() const override { return matcher_.wouldMatchAtPause(); }
  [[nodiscard]] std::string reply(Hint hint) override;
  [[nodiscard]] std::string leftover() const override { return ""; }

 private:
  std::optional<Move> read(char byte) override;
  std::optional<Move> readPause() override;
  std::optional<Move> moveFrom(Matcher::Output output);
  void addToLog(char byte);

  Talk talk_;
  EscapeFilter escapes_;
  Matcher matcher_;
  bool isEndingQuestion_ = false;
};

}  // namespace guess::grade
