#include "judge/secret_doubt.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <vector>

#include "guess/range.hpp"
#include "judge/offers.hpp"
#include "options/talk.hpp"
#include "play/result.hpp"
#include "text/numerals.hpp"

namespace guess::grade {
namespace {

using Games = std::vector<const Result*>;

// A number that binary search guesses last is denied only in a gap, so those may have to do.
Games failedSearchesIn(const Scorecard& scorecard) {
  Games plain;
  Games gaps;
  for (const Result& game : scorecard.results) {
    if (game.search != Verdict::Passed && !game.game.isExtra()) {
      Games& ofItsKind = game.game.isPlain() ? plain : gaps;
      ofItsKind.push_back(&game);
    }
  }
  return plain.empty() ? gaps : plain;
}

// The ends of the range are typed for other reasons too, so they take clearer signs.
bool isInside(Number typed, Range range) { return range.low < typed && typed < range.high; }

// Such a program stops at the number typed, whatever we say of it, and may not even ask:
//     Your number? 4          Your number? 4
//     Is it 8? h              Is it 8? h
//     Is it 4? h              Found it: 4
//     But that was it!
// Later guesses that do not fit may be those of a new game.
bool endsAt(Number typed, const Result& game, const Settings& settings) {
  const auto last = std::find_if(game.steps.rbegin(), game.steps.rend(),
                                 [](const Step& step) { return step.guessIsInSpan(); });
  if (last == game.steps.rend()) {
    return false;
  }
  if (!isInside(typed, settings.range)) {
    return game.game.isPlain() && last->move.guess == typed;
  }
  const bool mayComeNext = game.transcript.turns().back().fit.contains(typed);
  return last->move.guess == typed ||
         (mayComeNext && !offersToRead(typed, game, settings.talk).empty());
}

// Otherwise it may have stopped only because it takes other replies.
bool followsAnyHint(const Scorecard& scorecard) {
  return std::any_of(scorecard.results.begin(), scorecard.results.end(), [](const Result& game) {
    return game.steps.size() > 1 && game.steps[1].guessIsInSpan();
  });
}

// Then the last guess of its one turn is the number typed:
//     Which number shall I find? 7
//     Is it 8? Too high.
//     Is it 7? Yes!
bool playsAgainstItself(Number typed, const Scorecard& scorecard, Range range) {
  std::set<Number> guesses;
  bool gotHint = false;
  for (const Result& game : scorecard.results) {
    for (const Step& step : game.steps) {
      guesses.insert(step.move.guess);
      gotHint = gotHint || step.hintWasGiven();
    }
  }
  const bool endsUnasked = !gotHint && scorecard.results.front().stop.exitedWell();
  // One sign is not enough. A program may print only its wrong guesses, or take our hint for a
  // reply to "Play again?".
  const std::array signs{guesses.contains(typed), endsUnasked, isInside(typed, range)};
  return guesses.size() == 1 && std::count(signs.begin(), signs.end(), true) >= 2;
}

}  // namespace

std::optional<Doubt> doubtAboutToldSecret(const Scorecard& scorecard, const Settings& settings) {
  const Games failed = failedSearchesIn(scorecard);
  if (failed.empty()) {
    return std::nullopt;
  }
  const Result& example = *failed.front();
  for (const Answer& answer : settings.talk.answers) {
    const std::optional<Number> typed = valueOf(answer.reply);
    if (!typed || !example.metInOpening(answer)) {
      continue;
    }
    const bool allEndThere = std::all_of(failed.begin(), failed.end(), [&](const Result* game) {
      return endsAt(*typed, *game, settings);
    });
    if ((allEndThere && followsAnyHint(scorecard)) ||
        playsAgainstItself(*typed, scorecard, settings.range)) {
      return Doubt{Doubt::Reason::ToldSecret, &example};
    }
  }
  return std::nullopt;
}

}  // namespace guess::grade
