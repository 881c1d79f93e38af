// The hosts that never admit a right guess, so that in the end no number fits their hints.
#pragma once

#include <utility>

#include "guess/guess_game.hpp"
#include "guess/host.hpp"
#include "guess/range.hpp"

namespace guess::grade {

// Tells the truth about a secret that lies between `below` and the next number.
class GapHost final : public Host {
 public:
  explicit GapHost(Number below) : below_(below) {}

  Hint answer(Number guess) override { return guess <= below_ ? Hint::Higher : Hint::Lower; }
  Number reveal() override { return below_; }

 private:
  Number below_;
};

// Dodges until one number is left, and then gives `denial` in the place of Correct.
class DenyingHost final : public Host {
 public:
  DenyingHost(DeviousHost dodger, Hint denial) : dodger_(std::move(dodger)), denial_(denial) {}

  Hint answer(Number guess) override {
    const Hint hint = dodger_.answer(guess);
    return hint == Hint::Correct ? denial_ : hint;
  }
  Number reveal() override { return dodger_.reveal(); }

 private:
  DeviousHost dodger_;
  Hint denial_;
};

}  // namespace guess::grade
