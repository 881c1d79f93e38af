// The dialect of a program that talks to a person: a guess is the number after the prompt.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "grade/play/dialect.hpp"
#include "grade/play/escape_filter.hpp"
#include "grade/play/move.hpp"
#include "grade/talk.hpp"
#include "guess/guess_game.hpp"

namespace guess::grade {

// Its log has what the program printed since the latest guess that was answered.
class TalkDialect final : public Dialect {
 public:
  // The prompt must have more than white space.
  TalkDialect(std::string_view prompt, Replies replies);

  [[nodiscard]] bool needsPause() const override;
  [[nodiscard]] std::string reply(Hint hint) override;
  [[nodiscard]] std::string leftover() const override { return ""; }

 private:
  std::optional<Move> read(char byte) override;
  std::optional<Move> readPause() override;
  std::optional<Move> extendNumber(char byte);
  void watchForPrompt(char byte);
  void addToLog(char byte);

  std::string prompt_;  // in lower case, and with one space for each run of white space
  std::string latest_;  // the end of the output in the same form, and no longer than the prompt
  std::optional<std::string> number_;  // what has come of it so far, once the prompt has been seen
  EscapeFilter escapes_;
  Replies replies_;
  bool isEndingQuestion_ = false;
};

}  // namespace guess::grade
