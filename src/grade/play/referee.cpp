#include "grade/play/referee.hpp"

#include <cstddef>
#include <optional>
#include <string_view>

#include "grade/plan/plan.hpp"
#include "grade/text/numerals.hpp"

namespace guess::grade {
namespace {

// A program with tries to burn could make millions of guesses.
constexpr std::size_t mostStepsKept = 2024;

Fitting fittingOf(const Candidates& candidates) {
  return candidates.empty() ? Fitting() : Fitting{candidates.span(), candidates.count()};
}

}  // namespace

Referee::Referee(const Game& game, const Settings& settings)
    : settings_(settings),
      random_(randomFor(game, settings)),
      host_(hostFor(game, settings, random_)),
      round_(settings.range, settings.lies),
      result_{.game = game} {}

std::optional<Verdict> Referee::takeGuess(std::string_view numeral) {
  const std::optional<Number> guess = valueOf(numeral);
  if (!guess) {
    return isWhole(numeral) ? Verdict::OutOfRange : Verdict::NotANumber;
  }

  const bool strays = !settings_.range.contains(*guess);
  const Hint hint =
      strays ? GuessGame(settings_.range.low).evaluate(*guess) : host_->answer(*guess);
  const Move move{result_.guesses() + 1, *guess, hint};
  if (result_.steps.size() == mostStepsKept) {
    result_.steps.pop_back();
  }
  result_.steps.push_back({move, fittingOf(left())});

  // A program may make the same guess again after a typo.
  const Count freeGuesses = result_.game.kind == Game::Kind::Typo ? 1 : 0;
  if (move.ordinal - freeGuesses > settings_.tries()) {
    return Verdict::OutOfTries;
  }
  // Once no number fits, one guess is as good as another.
  if (strays && latest().before.count > 0) {
    // A person would answer it, and with --tries it only uses one up.
    if (!settings_.programTalks() || !settings_.givenTries) {
      return Verdict::OutOfRange;
    }
    result_.strayGuess = result_.strayGuess.value_or(*guess);
  }
  return std::nullopt;
}

bool Referee::isTimeForTypo() const {
  return result_.game.kind == Game::Kind::Typo && result_.guesses() == 1;
}

Hint Referee::giveHint() {
  result_.steps.back().reply = owesHint() ? Reply::TypoThenHint : Reply::Hint;
  const Move& move = latest().move;
  if (settings_.range.contains(move.guess)) {
    round_.record(move.guess, move.hint);
  }
  return move.hint;
}

bool Referee::isFound() const {
  return hasGuess() && latest().move.hint == Hint::Correct && !owesHint();
}

Result Referee::resultWith(Verdict verdict, const Output& lastTurn) {
  result_.left = fittingOf(left());
  const bool missedCheating = verdict != Verdict::Passed && result_.left.count == 0;
  result_.verdict = missedCheating ? Verdict::MissedCheating : verdict;
  result_.stop = lastTurn.stop;
  result_.lastTurn = lastTurn.errors + lastTurn.text;
  result_.found = isFound() && (latest().hintWasGiven() || verdict == Verdict::Passed);
  result_.secret = host_->reveal();
  return result_;
}

}  // namespace guess::grade
