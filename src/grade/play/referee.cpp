#include "grade/play/referee.hpp"

#include <iterator>
#include <optional>
#include <string_view>

#include "grade/plan/plan.hpp"

namespace guess::grade {
namespace {

// A solver with tries to burn could make millions of guesses, so a game loses its middle.
constexpr Count firstTurnsKept = 2000;
constexpr Count lastTurnsKept = 24;

}  // namespace

Referee::Referee(const Game& game, const Settings& settings)
    : game_(game),
      range_(settings.range),
      tries_(settings.tries()),
      random_(randomFor(game, settings)),
      host_(hostFor(game, settings, random_)) {}

std::optional<Hint> Referee::answer(const Move& move) {
  if (const std::optional<Verdict> fault = faultOf(move)) {
    decide(*fault, move.text);
  }
  if (decided()) {
    return std::nullopt;
  }
  const Number guess = move.number.value();
  const Hint hint = host_->answer(guess);
  keepTurn(guess, hint);
  found_ = hint == Hint::Correct;
  if (!found_ && guesses_ == tries_) {
    decide(Verdict::OutOfTries);
    return std::nullopt;
  }
  return hint;
}

void Referee::seeExit(const Exit& exit) {
  if (!found_) {
    decide(exit.bySignal ? Verdict::CrashedEarly : Verdict::ExitedEarly, exit.description);
  } else if (exit.number != 0) {
    decide(exit.bySignal ? Verdict::CrashedAfter : Verdict::BadStatusAfter, exit.description);
  } else {
    decide(Verdict::Passed);
  }
}

void Referee::seeTimeout(Activity activity) {
  story_.activity = activity;
  decide(found_ ? Verdict::NeverExited : Verdict::NoGuessInTime);
}

Result Referee::result() { return {game_, verdict_.value(), guesses_, host_->reveal(), story_}; }

std::optional<Verdict> Referee::faultOf(const Move& move) const {
  if (found_) {
    return Verdict::OutputAfter;
  }
  if (move.kind == Move::Kind::LineTooLong) {
    return Verdict::LineTooLong;
  }
  if (move.kind == Move::Kind::OtherText) {
    return Verdict::NotANumber;
  }
  if (!move.number || !range_.contains(*move.number)) {
    return Verdict::OutOfRange;
  }
  return std::nullopt;
}

void Referee::keepTurn(Number guess, Hint hint) {
  ++guesses_;
  story_.turns.push_back({guesses_, guess, hint});
  if (std::ssize(story_.turns) > firstTurnsKept + lastTurnsKept) {
    story_.turns.erase(story_.turns.begin() + firstTurnsKept);
  }
}

void Referee::decide(Verdict verdict, std::string_view culprit) {
  if (!decided()) {
    verdict_ = verdict;
    story_.culprit = culprit;
  }
}

}  // namespace guess::grade
