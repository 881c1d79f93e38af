// The referee of one game: moves in, responses out. It knows no bytes, pipe or clock.
#pragma once

#include <memory>
#include <optional>

#include "grade/options/game.hpp"
#include "grade/options/settings.hpp"
#include "grade/play/farewell.hpp"
#include "grade/play/move.hpp"
#include "grade/play/response.hpp"
#include "grade/play/result.hpp"
#include "guess/guess_game.hpp"
#include "guess/random.hpp"
#include "guess/range.hpp"

namespace guess::grade {

// Give it no more moves once it has responded with a verdict, unless it plays on.
class Referee {
 public:
  // The settings must outlive it.
  Referee(const Game& game, const Settings& settings);
  Referee(const Referee&) = delete;  // the host refers to random_
  Referee& operator=(const Referee&) = delete;

  // A move that fails the game gets no hint, so the solver stops where it went wrong.
  [[nodiscard]] Response judge(const Move& move);

  // Whether it has a response to a Wait. Until then, a solver that waits just runs out of time.
  [[nodiscard]] bool takesWaits() const { return farewell_ || owedReplyTo_; }
  [[nodiscard]] bool decided() const { return verdict_.has_value(); }

  // If the solver has run out of tries, this starts the extra turns, with the hint to its last try.
  // They end with the same verdict.
  [[nodiscard]] std::optional<Hint> playOn();

  // Only once it is decided.
  [[nodiscard]] Result result();

 private:
  Response judgeScored(const Move& move);
  Response judgeSearch(const Move& move);
  Response judgeGuess(const Guess& guess);
  Response replyTo(const Guess& guess);
  Response admitRightGuess(const Guess& guess);
  Response judgeExtra(const Move& move);
  [[nodiscard]] bool isPlayable(const Guess& guess) const;
  [[nodiscard]] Hint hintTo(Number guess);
  [[nodiscard]] bool isRepeat(Number guess) const;
  void keepTurn(Number guess, Hint hint);

  Game game_;
  const Settings& settings_;
  Random random_;
  std::unique_ptr<Host> host_;
  Count guesses_ = 0;                 // with any extra ones
  std::optional<Guess> owedReplyTo_;  // it got the typo
  bool hasCheated_ = false;
  std::optional<Farewell> farewell_;  // once the number is found
  std::optional<Verdict> verdict_;
  Story story_;
  Forgiven forgiven_;
};

}  // namespace guess::grade
