// The referee of one game: moves in, hints and a verdict out. It knows no bytes, pipe or clock.
#pragma once

#include <memory>
#include <optional>

#include "grade/plan/game.hpp"
#include "grade/play/move.hpp"
#include "grade/play/result.hpp"
#include "grade/settings.hpp"
#include "guess/guess_game.hpp"
#include "guess/random.hpp"
#include "guess/range.hpp"

namespace guess::grade {

// Give it no more moves once it has decided.
class Referee {
 public:
  Referee(const Game& game, const Settings& settings);
  Referee(const Referee&) = delete;  // the host refers to random_
  Referee& operator=(const Referee&) = delete;

  // Until the number is found. A move that fails the game gets no hint, so the solver stops where
  // it went wrong.
  [[nodiscard]] std::optional<Hint> answer(const Move& move);
  // From then on.
  void judgeFarewell(const Move& move);

  [[nodiscard]] bool found() const { return found_; }
  [[nodiscard]] bool decided() const { return verdict_.has_value(); }
  // Only once it is decided.
  [[nodiscard]] Result result();

 private:
  [[nodiscard]] std::optional<Verdict> faultOf(const Move& move) const;
  void judgeGoodExit();
  void keepTurn(Number guess, Hint hint);

  Game game_;
  Range range_;
  Count tries_;
  bool owesCount_;
  Random random_;
  std::unique_ptr<Host> host_;
  Count guesses_ = 0;
  bool found_ = false;
  bool hasCheated_ = false;
  bool hasNamedItAgain_ = false;  // since it found the number, and with no other question after
  std::optional<Move> wrongCount_;
  std::optional<Verdict> verdict_;
  Story story_;
};

}  // namespace guess::grade
