// A made-up student's binary search, with its bug and without any words.
#pragma once

#include "guess/range.hpp"
#include "students/student.hpp"

namespace guess::testing {

// How many guesses binary search can need.
inline Count binaryDigitsOf(Number high) { return high == 0 ? 0 : 1 + binaryDigitsOf(high / 2); }

class OwnSearch {
 public:
  enum class Next { Guess, LastNumber, Accusation, GivingUp };

  // `second` is the time on the clock at which the program was started.
  OwnSearch(const Student& student, int second)
      : bug_(student.bug),
        second_(second),
        top_(student.high),
        low_(bug_ == Bug::LowStartsBelow ? 0 : 1),
        high_(bug_ == Bug::HighStartsShort ? top_ - 1 : top_) {
    if (bug_ == Bug::MissesBothEnds) {
      ++low_;
      --high_;
    }
  }

  [[nodiscard]] Next next() const {
    if ((bug_ == Bug::GivesUpWithBounds || bug_ == Bug::SaysItIsStuck) && low_ >= high_) {
      return Next::GivingUp;
    }
    if (low_ > high_ && bug_ != Bug::NoTestForCheating) {
      return Next::Accusation;
    }
    if (bug_ == Bug::TooFewGuesses && hints_ == binaryDigitsOf(top_) - 1) {
      return Next::GivingUp;
    }
    if (low_ == high_) {
      return bug_ == Bug::StopsAtLastNumber ? Next::Accusation : Next::LastNumber;
    }
    return Next::Guess;
  }

  [[nodiscard]] Number guess() const {
    if (bug_ == Bug::GuessWorkedOutOnce) {
      return (1 + top_) / 2;
    }
    if (bug_ == Bug::CountsUp) {
      return low_;
    }
    if (bug_ == Bug::OpensByClock && hints_ == 0) {
      return second_ == 0 ? top_ / 2 - 1 : 1;  // at first it may be lucky
    }
    return bug_ == Bug::NoLowInMiddle ? (high_ - low_) / 2 : (low_ + high_) / 2;
  }

  void hear(bool wasTooHigh) {
    if (bug_ == Bug::SameAfterBothHints || wasTooHigh != (bug_ == Bug::SwappedBranches)) {
      high_ = guess() - (bug_ == Bug::HighKeepsGuess ? 0 : step());
    } else if (bug_ != Bug::BranchDoesNotRun) {
      low_ = guess() + (bug_ == Bug::LowKeepsGuess ? 0 : 1);
    }
    ++hints_;
  }

  [[nodiscard]] Range bounds() const { return {low_, high_}; }

 private:
  [[nodiscard]] Number step() const { return bug_ == Bug::MovesByTwo ? 2 : 1; }

  Bug bug_;
  int second_;
  Number top_;
  Number low_;
  Number high_;
  Count hints_ = 0;
};

}  // namespace guess::testing
