// The dialect of a program that talks to a person: a guess is the number in a prompt.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "grade/play/dialect.hpp"
#include "grade/play/escape_filter.hpp"
#include "grade/play/matcher.hpp"
#include "grade/play/move.hpp"
#include "grade/play/output_log.hpp"
#include "grade/talk.hpp"
#include "guess/guess_game.hpp"

namespace guess::grade {

// Its log has what the program printed since the latest guess that was answered.
class TalkDialect final : public Dialect {
 public:
  explicit TalkDialect(Talk talk);

  [[nodiscard]] bool needsPause() const override {
    return holdsLastReply_ || matcher_.wouldMatchAtPause();
  }
  [[nodiscard]] std::string reply(Hint hint) override;
  [[nodiscard]] std::string leftover() const override;

 private:
  // What a match of a pattern means.
  struct Cue {
    Move::Kind kind = Move::Kind::WholeNumber;
    std::size_t index = 0;  // of the prompt or the answer
  };

  std::optional<Move> read(char byte) override;
  std::optional<Move> readPause() override;
  void watchFor(std::string_view pattern, Move::Kind kind, std::size_t index = 0);
  std::optional<Move> moveFrom(Matcher::Output output);
  std::optional<Move> moveFor(const Matcher::Match& match);
  std::optional<Move> answer(std::size_t index);
  void addToLog(char byte);

  Talk talk_;
  EscapeFilter escapes_;
  Matcher matcher_;
  std::vector<Cue> cues_;  // for each of the matcher's patterns

  std::size_t lastPrompt_ = 0;
  std::set<std::size_t> promptsRepliedTo_;
  std::optional<Hint> lastHint_;
  std::set<std::size_t> answersSinceLastHint_;
  bool holdsLastReply_ = false;
  OutputLog sinceLastMove_;
  bool isEndingQuestion_ = false;
};

}  // namespace guess::grade
