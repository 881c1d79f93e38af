// A made-up student's binary search, with its bug and without any words.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "guess/random.hpp"
#include "guess/range.hpp"
#include "students/student.hpp"

namespace guess::testing {

// How many guesses binary search can need.
inline Count binaryDigitsOf(Number high) { return high == 0 ? 0 : 1 + binaryDigitsOf(high / 2); }

// What differs from one run of a program to the next.
struct Chance {
  int second = 0;  // on the clock
  std::uint64_t seed = 0;
  bool isUnlucky = true;
};

class OwnSearch {
 public:
  enum class Next { Guess, LastNumber, Accusation, GivingUp };

  OwnSearch(const Student& student, Chance chance)
      : bug_(student.bug),
        chance_(chance),
        top_(student.high),
        low_(bug_ == Bug::LowStartsBelow ? 0 : 1),
        high_(bug_ == Bug::HighStartsShort ? top_ - 1 : top_) {
    if (bug_ == Bug::MissesBothEnds) {
      ++low_;
      --high_;
    }
    if (student.guessesAtRandom()) {
      random_.emplace(chance.seed);
      drawn_ = random_->pick({1, top_});
    }
  }

  [[nodiscard]] Next next() const {
    if ((bug_ == Bug::GivesUpWithBounds || bug_ == Bug::SaysItIsStuck) && low_ >= high_) {
      return Next::GivingUp;
    }
    if (low_ > high_ && bug_ == Bug::TakesAnyForLastNumber) {
      return Next::LastNumber;
    }
    if (low_ > high_ && bug_ != Bug::NoTestForCheating) {
      return Next::Accusation;
    }
    if (bug_ == Bug::TooFewGuesses && hints_ == binaryDigitsOf(top_) - 1) {
      return Next::GivingUp;
    }
    if (low_ == high_ && !wastesGuess()) {
      return bug_ == Bug::StopsAtLastNumber ? Next::Accusation : Next::LastNumber;
    }
    return Next::Guess;
  }

  [[nodiscard]] Number guess() const {
    if (random_) {
      return drawn_;
    }
    if (wastesGuess()) {
      return top_ - 1;
    }
    if (bug_ == Bug::GuessWorkedOutOnce) {
      return (1 + top_) / 2;
    }
    if (bug_ == Bug::CountsUp) {
      return low_;
    }
    if (bug_ == Bug::OpensByClock && hints_ == 0) {
      return chance_.second == 0 ? top_ / 2 - 1 : 1;  // at first it may be lucky
    }
    return bug_ == Bug::NoLowInMiddle ? (high_ - low_) / 2 : (low_ + high_) / 2;
  }

  void hear(bool wasTooHigh) {
    if (random_) {
      drawAfter(wasTooHigh);
    } else if (wastesGuess()) {
      ++wasted_;
    } else if (bug_ == Bug::SameAfterBothHints || wasTooHigh != (bug_ == Bug::SwappedBranches)) {
      high_ = guess() - (bug_ == Bug::HighKeepsGuess ? 0 : step());
    } else if (bug_ != Bug::BranchDoesNotRun) {
      low_ = guess() + (bug_ == Bug::LowKeepsGuess ? 0 : 1);
    }
    ++hints_;
  }

  [[nodiscard]] Range bounds() const { return {low_, high_}; }
  [[nodiscard]] bool wasUnlucky() const { return wasted_ > 0; }

 private:
  // Two are enough to make any search for the highest number too slow.
  [[nodiscard]] bool wastesGuess() const {
    return bug_ == Bug::SlowByChance && chance_.isUnlucky && low_ == top_ && wasted_ < 2;
  }

  // It keeps its bounds only to notice cheating.
  void drawAfter(bool wasTooHigh) {
    if (wasTooHigh) {
      high_ = std::min(high_, drawn_ - 1);
    } else {
      low_ = std::max(low_, drawn_ + 1);
    }
    const Range side = wasTooHigh ? Range{1, drawn_ - 1} : Range{drawn_ + 1, top_};
    const bool followsHint = bug_ == Bug::RandomOnHintedSide && !side.empty();
    drawn_ = random_->pick(followsHint ? side : Range{1, top_});
  }

  [[nodiscard]] Number step() const { return bug_ == Bug::MovesByTwo ? 2 : 1; }

  Bug bug_;
  Chance chance_;
  Number top_;
  Number low_;
  Number high_;
  Count hints_ = 0;
  Count wasted_ = 0;
  std::optional<Random> random_;
  Number drawn_ = 0;
};

}  // namespace guess::testing
