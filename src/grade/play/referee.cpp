#include "grade/play/referee.hpp"

#include <iterator>
#include <optional>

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
      owesCount_(settings.talk.count.has_value()),
      random_(randomFor(game, settings)),
      host_(hostFor(game, settings, random_)) {}

std::optional<Hint> Referee::answer(const Move& move) {
  if (move.kind == Move::Kind::Question) {
    return std::nullopt;
  }
  story_.lastMove = move;
  if (hasCheated_) {
    verdict_ = move.kind == Move::Kind::Accusation ? Verdict::Passed : Verdict::MissedCheating;
  } else {
    verdict_ = faultOf(move);
  }
  if (decided()) {
    return std::nullopt;
  }

  const Number guess = move.number.value();
  const Hint hint = host_->answer(guess);
  if (game_.kind == Game::Kind::Cheating && hint == Hint::Correct) {
    hasCheated_ = true;
    keepTurn(guess, game_.denial());
    return game_.denial();
  }
  keepTurn(guess, hint);
  found_ = hint == Hint::Correct;
  if (!found_ && guesses_ == tries_) {
    verdict_ = Verdict::OutOfTries;
    return std::nullopt;
  }
  return hint;
}

void Referee::judgeFarewell(const Move& move) {
  story_.lastMove = move;
  switch (move.kind) {
    case Move::Kind::WholeNumber:
      // The same number is a farewell, "Your number is 50!", unless the solver then waits.
      hasNamedItAgain_ = true;
      if (move.number != story_.turns.back().guess) {
        verdict_ = Verdict::OutputAfter;
      }
      break;
    case Move::Kind::Question:
      hasNamedItAgain_ = false;
      break;
    case Move::Kind::Accusation:
      verdict_ = Verdict::FalseAccusation;
      break;
    case Move::Kind::GuessCount:
      if (move.number == guesses_) {
        owesCount_ = false;
      } else {
        wrongCount_ = move;
      }
      break;
    case Move::Kind::Wait:
      if (hasNamedItAgain_) {
        verdict_ = Verdict::OutputAfter;
      }
      break;
    case Move::Kind::OtherText:
    case Move::Kind::LineTooLong:
      verdict_ = Verdict::OutputAfter;
      break;
    case Move::Kind::Exit:
      if (move.number == 0) {
        judgeGoodExit();
      } else {
        verdict_ = Verdict::BadStatusAfter;
      }
      break;
    case Move::Kind::Crash:
      verdict_ = Verdict::CrashedAfter;
      break;
    case Move::Kind::Timeout:
      verdict_ = Verdict::NeverExited;
      break;
  }
}

void Referee::judgeGoodExit() {
  if (!owesCount_) {
    verdict_ = Verdict::Passed;
  } else if (wrongCount_) {
    verdict_ = Verdict::WrongCount;
    story_.lastMove = *wrongCount_;
  } else {
    verdict_ = Verdict::NoCount;
  }
}

Result Referee::result() { return {game_, verdict_.value(), guesses_, host_->reveal(), story_}; }

// What is wrong with a move in the place of a guess.
std::optional<Verdict> Referee::faultOf(const Move& move) const {
  switch (move.kind) {
    case Move::Kind::WholeNumber:
      if (move.number && range_.contains(*move.number)) {
        return std::nullopt;
      }
      return Verdict::OutOfRange;
    case Move::Kind::LineTooLong:
      return Verdict::LineTooLong;
    case Move::Kind::Accusation:
      return Verdict::FalseAccusation;
    case Move::Kind::Exit:
      return Verdict::ExitedEarly;
    case Move::Kind::Crash:
      return Verdict::CrashedEarly;
    case Move::Kind::Timeout:
      return Verdict::NoGuessInTime;
    default:
      return Verdict::NotANumber;
  }
}

void Referee::keepTurn(Number guess, Hint hint) {
  ++guesses_;
  story_.turns.push_back({guesses_, guess, hint});
  if (std::ssize(story_.turns) > firstTurnsKept + lastTurnsKept) {
    story_.turns.erase(story_.turns.begin() + firstTurnsKept);
  }
}

}  // namespace guess::grade
