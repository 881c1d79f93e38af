// A made-up student's true marks, from its own search and the manual's words. It uses nothing of
// the grader's.
#pragma once

#include <algorithm>
#include <iterator>
#include <map>
#include <string_view>

#include "guess/range.hpp"
#include "students/own_search.hpp"
#include "students/student.hpp"

namespace guess::testing {

// Where a search ends, if it is told the truth.
struct Trail {
  enum class End { Asks, States, Accuses, IsLost };

  End end = End::IsLost;
  Number guess = 0;
  Count guesses = 0;
  Range fit{1, 0};      // the numbers that fit its hints
  Range lastFit{1, 0};  // the same, when there last were any
};

// The secret is doubled, so that 75 is the gap 37.5.
inline Trail trailTo(Number twiceSecret, const Student& student) {
  constexpr int unluckySecond = 1;
  OwnSearch search(student, {.second = unluckySecond});
  Trail trail{.fit = {1, student.high}, .lastFit = {1, student.high}};
  while (trail.guesses < 1000 && search.next() != OwnSearch::Next::GivingUp) {
    if (search.next() == OwnSearch::Next::Accusation) {
      trail.end = Trail::End::Accuses;
      break;
    }
    const bool sleeps = student.bug == Bug::Sleeps && trail.guesses == 2;
    const bool stopsAtHint =
        student.bug == Bug::CrashesAtFirstHint || student.bug == Bug::ReadsTwice;
    if (sleeps || (stopsAtHint && trail.guesses == 1) ||
        student.bug == Bug::CrashesBeforeFirstGuess) {
      break;
    }
    trail.guess = search.guess();
    ++trail.guesses;
    const bool states = search.next() == OwnSearch::Next::LastNumber && student.statesLastNumber();
    if (states || 2 * trail.guess == twiceSecret) {
      trail.end = states ? Trail::End::States : Trail::End::Asks;
      break;
    }
    const bool isTooHigh = 2 * trail.guess > twiceSecret;
    search.hear(isTooHigh);
    if (isTooHigh) {
      trail.fit.high = std::min(trail.fit.high, trail.guess - 1);
    } else {
      trail.fit.low = std::max(trail.fit.low, trail.guess + 1);
    }
    trail.lastFit = trail.fit.empty() ? trail.lastFit : trail.fit;
  }
  return trail;
}

class Truth {
 public:
  Truth(const Student& student, bool sheetAsksForCount) : student_(student) {
    for (Number secret = 1; secret <= student.high; ++secret) {
      const Trail trail = trailTo(2 * secret, student);
      const bool names = trail.end == Trail::End::Asks || trail.end == Trail::End::States;
      if (names && trail.guess == secret) {
        found_[secret] = trail;
      }
    }
    const Bug bug = student.bug;
    marks_ = {{"finds", std::ssize(found_) == student.high},
              {"quick", isQuick()},
              {"ends", endsWell()},
              {"count", countsRight()},
              {"cheat", noticesCheating()},
              {"typo", copesWithTypo()},
              {"again", playsAgain() && !(sheetAsksForCount && bug == Bug::CountSetOnce)}};
  }

  [[nodiscard]] bool earns(std::string_view mark) const {
    return 2 * std::ssize(found_) >= student_.high && marks_.at(mark);
  }

  // The marks that no game can show, since each of theirs needs a secret that it misses.
  [[nodiscard]] bool isHidden(std::string_view mark) const {
    if (mark == "typo") {
      return !found_.contains(firstOfTwo()) && !found_.contains(secondOfTwo()) && !copesWithTypo();
    }
    if (mark == "again") {
      return !found_.contains(firstOfTwo()) || !found_.contains(secondOfTwo());
    }
    return mark == "cheat" && !hasFairGap_;
  }

 private:
  [[nodiscard]] Number firstOfTwo() const { return 1 + student_.high / 9; }
  [[nodiscard]] Number secondOfTwo() const { return student_.high - student_.high / 9; }

  [[nodiscard]] bool isQuick() const {
    return !student_.guessesAtRandom() &&
           std::all_of(found_.begin(), found_.end(), [this](const auto& game) {
             return game.second.guesses <= binaryDigitsOf(student_.high);
           });
  }

  [[nodiscard]] bool goesOnAfter(const Trail& trail) const {
    const bool isLastNumber = trail.fit.size() == 1;
    return trail.end == Trail::End::Asks &&
           (student_.bug == Bug::LoopGoesOn ||
            (student_.bug == Bug::AsksLastNumberForEver && isLastNumber));
  }

  [[nodiscard]] bool endsWell() const {
    return student_.bug != Bug::AccusesAfterRightGuess && student_.bug != Bug::BadStatus &&
           student_.bug != Bug::AlwaysPlaysAgain &&
           std::none_of(found_.begin(), found_.end(),
                        [this](const auto& game) { return goesOnAfter(game.second); });
  }

  // "Guesses so far: 3" just above a statement is a true count, since the statement need not be
  // one.
  [[nodiscard]] bool countsRight() const {
    if (student_.bug == Bug::StatesWithoutCount) {
      return student_.chatter == Chatter::CountSoFar;
    }
    return student_.bug != Bug::CountStartsAtOne && student_.bug != Bug::CountSkipsRightGuess;
  }

  [[nodiscard]] bool copesWithTypo() const {
    return student_.bug != Bug::ElseTakesAll && student_.complaint != Complaint::Stops &&
           student_.complaint != Complaint::Crashes;
  }

  [[nodiscard]] bool copesWith(const Trail& gap) const {
    if (gap.end == Trail::End::States) {
      const bool crashes =
          student_.bug == Bug::BadStatus &&
          (student_.ending == Ending::Exits || student_.ending == Ending::SaysGoodbye ||
           student_.ending == Ending::ReadsToTheEnd);
      return gap.fit.size() == 1 && gap.fit.low == gap.guess && !crashes;
    }
    return gap.end == Trail::End::Accuses && gap.fit.empty() &&
           student_.bug != Bug::AccusesForEver && student_.bug != Bug::CrashesAtAccusation &&
           student_.bug != Bug::SaysNothingAtGap;
  }

  [[nodiscard]] bool missesOneOf(Range numbers) const {
    for (Number number = std::max<Number>(numbers.low, 1);
         number <= std::min(numbers.high, student_.high); ++number) {
      if (!found_.contains(number)) {
        return true;
      }
    }
    return false;
  }

  // One fault costs one mark, so a gap beside a secret that it misses is not held against it.
  bool noticesCheating() {
    bool notices = true;
    for (Number below = 0; below <= student_.high; ++below) {
      const Trail gap = trailTo(2 * below + 1, student_);
      const bool isExcused = missesOneOf({below, below + 1}) || missesOneOf(gap.lastFit);
      hasFairGap_ = hasFairGap_ || copesWith(gap) || !isExcused;
      notices = notices && (copesWith(gap) || isExcused);
    }
    return notices;
  }

  [[nodiscard]] bool playsAgain() const {
    for (const Number secret : {firstOfTwo(), secondOfTwo()}) {
      if (found_.contains(secret) && goesOnAfter(found_.at(secret))) {
        return false;
      }
    }
    return playsAgainAt(student_.ending, againReplyOf(student_)) &&
           student_.bug != Bug::BoundsSetOnce;
  }

  Student student_;
  std::map<Number, Trail> found_;
  std::map<std::string_view, bool> marks_;
  bool hasFairGap_ = false;
};

}  // namespace guess::testing
