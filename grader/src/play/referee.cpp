#include "play/referee.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <string_view>
#include <utility>

#include "guess/guess_game.hpp"
#include "guess/round.hpp"
#include "options/game.hpp"
#include "plan/plan.hpp"
#include "text/numerals.hpp"

namespace guess::grade {
namespace {

// Past its tries, a program may go on within these, to show whether it is slow or stuck.
constexpr Count mostUselessGuessesInRow = 20;
constexpr Count mostGuesses = 1000;

// A program with tries to burn could make millions of guesses.
Count mostStepsKept(const Settings& settings) {
  return std::min<Count>(settings.tries(), 2000) + 24;
}

Fitting fittingOf(const Candidates& candidates) {
  return candidates.empty() ? Fitting() : Fitting{candidates.span(), candidates.count()};
}

}  // namespace

Referee::Referee(Result& result, const Settings& settings)
    : result_(result),
      settings_(settings),
      random_(randomFor(result.game, settings)),
      host_(hostFor(result.game, settings, random_)),
      left_(Round(settings.range, settings.lies).candidates()) {}

std::optional<Verdict> Referee::takeGuess(std::string_view numeral) {
  const std::optional<Number> guess = valueOf(numeral);
  if (!guess) {
    return isWhole(numeral) ? Verdict::OutOfRange : Verdict::NotANumber;
  }
  const bool changesAfterTypo = hasGuess() && latest().hadTypo() && *guess != latest().move.guess;

  const bool strays = !settings_.range.contains(*guess);
  const Hint hint =
      strays ? GuessGame(settings_.range.low).evaluate(*guess) : host_->answer(*guess);
  const Move move{result_.guesses() + 1, *guess, hint};
  if (std::ssize(result_.steps) == mostStepsKept(settings_)) {
    result_.steps.pop_back();
  }
  result_.steps.push_back({move, fittingOf(left_)});

  if (changesAfterTypo && !left_.contains(*guess)) {
    return Verdict::LostItsPlace;
  }
  // Once no number fits, one guess is as good as another.
  if (strays && !left_.empty()) {
    if (!settings_.programTalks()) {
      return Verdict::OutOfRange;
    }
    result_.strayGuess = result_.strayGuess.value_or(*guess);  // a person would answer it
  }
  return isHopeless() ? std::optional(Verdict::NeverFound) : std::nullopt;
}

bool Referee::isHopeless() const {
  return !isFound() && result_.guesses() > settings_.tries() &&
         (uselessGuessesInRow_ >= mostUselessGuessesInRow || result_.guesses() >= mostGuesses);
}

// By the second guess, a program that forgets its bounds has something to forget.
bool Referee::isTimeForTypo() const {
  if (result_.game.kind != Game::Kind::Typo) {
    return false;
  }
  return result_.guesses() == 1 ? isFound() : result_.guesses() == 2 && !result_.steps[0].hadTypo();
}

Hint Referee::giveHint() {
  latest().reply = owesHint() ? Reply::TypoThenHint : Reply::Hint;
  const Move& move = latest().move;
  ++uselessGuessesInRow_;
  if (move.hint != Hint::Correct && settings_.range.contains(move.guess)) {
    const Candidates before = std::exchange(left_, left_.after(move.guess, move.hint));
    if (left_.runs != before.runs) {
      uselessGuessesInRow_ = 0;
    }
  }
  return move.hint;
}

bool Referee::isFound() const {
  return hasGuess() && latest().move.hint == Hint::Correct && !owesHint();
}

void Referee::endSearch(Verdict verdict, Stop stop) {
  const bool missedCheating = verdict != Verdict::Passed && left_.empty();
  result_.search = missedCheating ? Verdict::MissedCheating : verdict;
  if (result_.found() && result_.game.isPlain() && result_.guesses() > settings_.tries()) {
    result_.speed = Verdict::TooSlow;
  }
  result_.stop = stop;
  result_.secret = host_->reveal();
}

}  // namespace guess::grade
