#include "grade/report/retrace.hpp"

#include <iterator>
#include <optional>
#include <vector>

#include "guess/guess_game.hpp"
#include "guess/round.hpp"

namespace guess::grade {
namespace {

std::optional<Count> firstReplyAgainst(Number guess, const std::vector<RetracedStep>& earlier) {
  for (const RetracedStep& retraced : earlier) {
    const Turn& turn = retraced.step.turn;
    if (retraced.step.hintWasGiven() && GuessGame(guess).evaluate(turn.guess) != turn.hint) {
      return turn.ordinal;
    }
  }
  return std::nullopt;
}

}  // namespace

Retrace retrace(const Result& result, const Settings& settings) {
  Round round(settings.range, settings.lies);
  std::vector<RetracedStep> steps;
  for (const Step& step : result.steps) {
    const Turn& turn = step.turn;
    if (turn.ordinal != std::ssize(steps) + 1) {
      break;
    }
    steps.push_back({step, round.candidates(),
                     settings.lies == 0 ? firstReplyAgainst(turn.guess, steps) : std::nullopt});
    if (step.hintWasGiven() && settings.range.contains(turn.guess)) {
      round.record(turn.guess, turn.hint);
    }
  }
  return {steps, round.candidates()};
}

}  // namespace guess::grade
