#include "play/referee.hpp"

#include <algorithm>
#include <cstddef>
#include <deque>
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
constexpr std::size_t mostGuessesInCircle = 20;
constexpr Count mostGuesses = 1000;

// A program with tries to burn could make millions of guesses.
Count mostStepsKept(const Settings& settings) {
  return std::min<Count>(settings.tries(), 2000) + 24;
}

Fitting fittingOf(const Candidates& candidates) {
  return candidates.empty() ? Fitting() : Fitting{candidates.span(), candidates.count()};
}

// Whether they are one run of guesses that comes at least twice, as 7 7 7 7 or 6 8 6 8 6 is.
bool goRoundInCircle(const std::deque<Number>& guesses) {
  for (std::ptrdiff_t length = 1; 2 * length <= std::ssize(guesses); ++length) {
    if (std::equal(guesses.begin() + length, guesses.end(), guesses.begin())) {
      return true;
    }
  }
  return false;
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
  const bool changesAfterTypo = owesHint() && *guess != latest().move.guess;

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

// A program that guesses at random may waste many guesses, and still get there. Once no number
// fits, there is nowhere to get.
bool Referee::isHopeless() const {
  if (isFound() || result_.guesses() <= settings_.tries()) {
    return false;
  }
  const bool isStuck = uselessGuesses_.size() == mostGuessesInCircle &&
                       (left_.empty() || goRoundInCircle(uselessGuesses_));
  return isStuck || result_.guesses() >= mostGuesses;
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
  uselessGuesses_.push_back(move.guess);
  if (uselessGuesses_.size() > mostGuessesInCircle) {
    uselessGuesses_.pop_front();
  }
  if (move.hint != Hint::Correct && settings_.range.contains(move.guess)) {
    const Candidates before = std::exchange(left_, left_.after(move.guess, move.hint));
    if (left_.runs != before.runs) {
      uselessGuesses_.clear();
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
