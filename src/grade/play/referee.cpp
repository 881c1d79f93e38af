#include "grade/play/referee.hpp"

#include <cstddef>
#include <iterator>
#include <variant>

#include "grade/plan/plan.hpp"

namespace guess::grade {
namespace {

// A solver with tries to burn could make millions of guesses, so a game loses its middle.
constexpr Count firstTurnsKept = 2000;
constexpr Count lastTurnsKept = 24;
constexpr std::size_t mostAnswersKept = 500;

// For a move that stands in the place of a guess.
Verdict faultOf(const Move& move) {
  if (is<LineTooLong>(move)) {
    return Verdict::LineTooLong;
  }
  if (is<Accusation>(move)) {
    return Verdict::FalseAccusation;
  }
  if (is<Exited>(move)) {
    return Verdict::ExitedEarly;
  }
  if (is<Crashed>(move)) {
    return Verdict::CrashedEarly;
  }
  return is<Timeout>(move) ? Verdict::NoGuessInTime : Verdict::NotANumber;
}

}  // namespace

Referee::Referee(const Game& game, const Settings& settings)
    : game_(game),
      settings_(settings),
      random_(randomFor(game, settings)),
      host_(hostFor(game, settings, random_)) {}

Response Referee::judge(const Move& move) {
  if (is<Question>(move) && story_.answers.size() < mostAnswersKept) {
    story_.answers.push_back({guesses_, std::get<Question>(move)});
  }
  const Response response = farewell_ ? farewell_->judge(move) : judgeSearch(move);
  if (std::holds_alternative<Hint>(response)) {
    story_.untold.erase(guesses_);
  }
  if (const auto* verdict = std::get_if<Verdict>(&response)) {
    verdict_ = *verdict;
    story_.lastMove = farewell_ ? farewell_->culprit() : move;
  }
  return response;
}

Result Referee::result() { return {game_, verdict_.value(), guesses_, host_->reveal(), story_}; }

Response Referee::judgeSearch(const Move& move) {
  if (is<Question>(move)) {
    return Action::Listen;
  }
  if (hasCheated_) {
    return is<Accusation>(move) ? Verdict::Passed : Verdict::MissedCheating;
  }
  if (const auto* guess = std::get_if<Guess>(&move)) {
    return judgeGuess(*guess);
  }
  return faultOf(move);
}

Response Referee::judgeGuess(const Guess& guess) {
  if (!guess.number || !settings_.range.contains(*guess.number)) {
    return Verdict::OutOfRange;
  }
  const Hint hint = host_->answer(*guess.number);
  if (hint == Hint::Correct && game_.kind == Game::Kind::Cheating) {
    hasCheated_ = true;
    keepTurn(*guess.number, game_.denial());
    return game_.denial();
  }
  keepTurn(*guess.number, hint);
  if (hint == Hint::Correct) {
    return admitRightGuess(guess);
  }
  if (guesses_ == settings_.tries()) {
    return Verdict::OutOfTries;
  }
  return hint;
}

Response Referee::admitRightGuess(const Guess& guess) {
  Farewell::Terms terms{.secret = guess.number.value()};
  if (settings_.talk.count) {
    terms.countOwed = guesses_;
  }
  // A statement takes no reply, so ours would go to the next question: "Play again?"
  terms.isReplyHeldBack = guess.isInNewWords && !settings_.talk.answers.empty();
  farewell_.emplace(terms);
  if (terms.isReplyHeldBack) {
    return Action::HoldBack;
  }
  return Hint::Correct;
}

void Referee::keepTurn(Number guess, Hint hint) {
  ++guesses_;
  story_.turns.push_back({guesses_, guess, hint});
  story_.untold.insert(guesses_);
  if (std::ssize(story_.turns) > firstTurnsKept + lastTurnsKept) {
    story_.turns.erase(story_.turns.begin() + firstTurnsKept);
  }
}

}  // namespace guess::grade
