// The referee of one game. It judges guesses and keeps the record, and knows no process or clock.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "grade/options/game.hpp"
#include "grade/options/settings.hpp"
#include "grade/play/result.hpp"
#include "guess/candidates.hpp"
#include "guess/guess_game.hpp"
#include "guess/random.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"

namespace guess::grade {

class Referee {
 public:
  // The settings must outlive it.
  Referee(const Game& game, const Settings& settings);
  Referee(const Referee&) = delete;  // the host refers to random_
  Referee& operator=(const Referee&) = delete;

  // Gives a verdict if the guess fails the game.
  [[nodiscard]] std::optional<Verdict> takeGuess(std::string_view numeral);

  // These are about the latest guess.
  [[nodiscard]] const Step& latest() const { return result_.steps.back(); }
  [[nodiscard]] bool isTimeForTypo() const;
  void giveTypo() { result_.steps.back().reply = Reply::Typo; }
  [[nodiscard]] Hint giveHint();

  [[nodiscard]] bool hasGuess() const { return !result_.steps.empty(); }
  [[nodiscard]] bool owesHint() const { return hasGuess() && latest().reply == Reply::Typo; }
  [[nodiscard]] bool isFound() const;
  // The numbers that fit the hints given.
  [[nodiscard]] Candidates left() const { return round_.candidates(); }

  [[nodiscard]] Result resultWith(Verdict verdict, const Output& lastTurn);

 private:
  const Settings& settings_;
  Random random_;
  std::unique_ptr<Host> host_;
  Round round_;
  Result result_;
};

}  // namespace guess::grade
