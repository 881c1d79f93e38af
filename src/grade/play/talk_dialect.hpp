// The dialect of a program that talks to a person: a guess is the number in a prompt.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "grade/options/talk.hpp"
#include "grade/play/dialect.hpp"
#include "grade/play/escape_filter.hpp"
#include "grade/play/matcher.hpp"
#include "grade/play/move.hpp"
#include "grade/play/output_log.hpp"
#include "grade/play/questions.hpp"
#include "grade/text/pattern.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"

namespace guess::grade {

// Its log has what the program printed since the latest guess that was answered.
class TalkDialect final : public Dialect {
 public:
  explicit TalkDialect(Talk talk);

  [[nodiscard]] bool needsWait() const override {
    return !questions_.empty() || matcher_.wouldMatchAtPause();
  }
  [[nodiscard]] std::optional<Move> moveAtWait() override;
  [[nodiscard]] std::string reply(Hint hint) override;
  [[nodiscard]] std::string typo() override;
  void holdBackReply() override;
  void noteEnter() override;
  [[nodiscard]] std::string leftover() const override;

 private:
  // What a match of a pattern means.
  struct Cue {
    enum class Kind { Prompt, Question, Accusation, Count };

    Kind kind = Kind::Prompt;
    std::size_t index = 0;  // of the prompt or the answer
  };

  std::optional<Move> read(char byte) override;
  std::optional<Move> readPause() override;
  void watchFor(const Pattern& pattern, Cue cue);
  void beginTurn(Hint hint);
  void endTypedLine();
  std::optional<Move> moveFrom(Matcher::Output output);
  std::optional<Move> moveFor(const Matcher::Match& match);
  Move guessIn(const std::string& number, std::size_t prompt);
  void noteQuestion(std::size_t index, Count line);
  std::optional<Move> secondStep(std::size_t index);
  void addToLog(char byte);

  Talk talk_;
  EscapeFilter escapes_;
  Matcher matcher_;
  std::vector<Cue> cues_;  // for each of the matcher's patterns

  Count line_ = 0;                    // our Enter ends a line too, as it would on a screen
  std::size_t bytesBeforeEnter_ = 0;  // that were printed before we typed, and are still unread
  Questions questions_;
  std::set<std::size_t> questionsInPrompts_;  // as in "Is it 50? Type h or l and press Enter:"

  std::size_t lastPrompt_ = 0;
  std::set<std::size_t> promptsRepliedTo_;
  std::optional<Hint> lastHint_;
  bool isReplyHeldBack_ = false;
  bool isAfterTypo_ = false;  // and before the next reply
  std::set<std::size_t> answersInTurn_;
  OutputLog sinceLastMove_;
  bool isEndingQuestion_ = false;
};

}  // namespace guess::grade
