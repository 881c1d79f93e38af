// The referee's rules for all that follows the right guess.
#pragma once

#include <optional>

#include "grade/play/move.hpp"
#include "grade/play/response.hpp"
#include "guess/range.hpp"

namespace guess::grade {

class Farewell {
 public:
  struct Terms {
    Number secret = 0;
    std::optional<Count> countOwed = {};  // the guesses that it must say it took
    bool isReplyHeldBack = false;
  };

  explicit Farewell(const Terms& terms) : terms_(terms) {}

  [[nodiscard]] Response judge(const Move& move);
  // After a verdict, the move that it is about.
  [[nodiscard]] const Move& culprit() const { return culprit_; }

 private:
  Response judgeWait();
  Verdict judgeExit(const Exited& exit);

  Terms terms_;
  std::optional<Guess> namedAgain_;  // the secret, with no other question after it
  bool hasAskedAgain_ = false;
  std::optional<StatedCount> wrongCount_;
  Move culprit_;
};

}  // namespace guess::grade
