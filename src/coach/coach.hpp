// The coach looks on at the rounds, and changes nothing in them.
#pragma once

#include "console/console.hpp"
#include "console/palette.hpp"
#include "guess/review.hpp"
#include "guess/round.hpp"
#include "guess/tally.hpp"

namespace guess {

enum class Outcome { Won, Lost, Left };

// Says nothing: this is the game without --coach.
class Coach {
 public:
  virtual ~Coach() = default;

  virtual void noteGuess(const Round& /*before*/, Number /*guess*/) {}
  virtual void showPosition(const Round& /*round*/) {}
  virtual void reviewRound(Outcome /*outcome*/) {}
  virtual void sumUp() {}
};

class SearchCoach final : public Coach {
 public:
  SearchCoach(Console& console, Palette palette, Range range, Yardstick yardstick)
      : console_(console), palette_(palette), range_(range), review_(yardstick) {}

  void noteGuess(const Round& before, Number guess) override;
  void showPosition(const Round& round) override;
  void reviewRound(Outcome outcome) override;
  void sumUp() override;

 private:
  Console& console_;
  Palette palette_;
  Range range_;
  Review review_;
  Tally tally_;
};

}  // namespace guess
