// The referee of one search. It judges guesses and keeps the record, and knows no process or clock.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string_view>

#include "guess/candidates.hpp"
#include "guess/hint.hpp"
#include "guess/host.hpp"
#include "guess/random.hpp"
#include "guess/range.hpp"
#include "options/settings.hpp"
#include "play/result.hpp"

namespace guess::grade {

class Referee {
 public:
  // It hosts the result's game, and writes into that result. Both arguments must outlive it.
  Referee(Result& result, const Settings& settings);
  Referee(const Referee&) = delete;  // the host refers to random_
  Referee& operator=(const Referee&) = delete;

  // Gives a verdict if the guess fails the search.
  [[nodiscard]] std::optional<Verdict> takeGuess(std::string_view numeral);

  // These are about the latest guess.
  [[nodiscard]] Step& latest() const { return result_.steps.back(); }
  [[nodiscard]] bool isTimeForTypo() const;
  [[nodiscard]] Hint giveHint();

  [[nodiscard]] bool hasGuess() const { return !result_.steps.empty(); }
  [[nodiscard]] bool owesHint() const { return hasGuess() && latest().reply == Reply::Typo; }
  [[nodiscard]] bool isFound() const;
  // The numbers that fit the hints given.
  [[nodiscard]] const Candidates& left() const { return left_; }

  void endSearch(Verdict verdict, Stop stop);

 private:
  [[nodiscard]] bool isHopeless() const;

  Result& result_;
  const Settings& settings_;
  Random random_;
  std::unique_ptr<Host> host_;
  Candidates left_;
  std::deque<Number> uselessGuesses_;  // the latest in a row that ruled nothing out
};

}  // namespace guess::grade
