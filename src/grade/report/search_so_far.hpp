// What the turns of a game have told the solver.
#pragma once

#include "grade/options/game.hpp"
#include "grade/options/settings.hpp"
#include "grade/play/result.hpp"
#include "guess/candidates.hpp"
#include "guess/guess_game.hpp"
#include "guess/round.hpp"

namespace guess::grade {

[[nodiscard]] inline bool gotTypo(const Turn& turn, const Result& result) {
  return result.game.kind == Game::Kind::Typo && turn.ordinal == 1;
}

[[nodiscard]] inline bool tellsNothing(const Turn& turn, const Result& result) {
  return gotTypo(turn, result) && result.story.untold.contains(turn.ordinal);
}

// Counts the turn, and takes in what it told.
inline void recordTurn(Round& round, const Turn& turn, const Result& result) {
  if (tellsNothing(turn, result) || !round.range().contains(turn.guess)) {
    round.record(round.range().low - 1, Hint::Higher);
  } else {
    round.record(turn.guess, turn.hint);
  }
}

// When the verdict fell.
[[nodiscard]] inline Candidates candidatesLeft(const Result& result, const Settings& settings) {
  Round round(settings.range, settings.lies);
  for (const Turn& turn : result.story.turns) {
    recordTurn(round, turn, result);
  }
  return round.candidates();
}

}  // namespace guess::grade
