// The reverse game: the player thinks of a number, and the computer finds it.
#include <optional>

#include "game/games.hpp"
#include "game/player.hpp"
#include "guess/guess_game.hpp"
#include "guess/guesser.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"

namespace guess {

Outcome playReverse(ReversePlayer& player, Guesser& guesser, Limits limits, Onlooker& onlooker) {
  Round round(limits.range, limits.lies);
  player.inviteToThink();
  while (!guesser.detectsCheating()) {
    onlooker.seePosition(round);
    const Number guess = guesser.nextGuess();
    const std::optional<Hint> hint = player.askHint(guess, onlooker.reminderOf(round));
    if (!hint) {
      player.tellNotFound();
      return Outcome::Left;
    }
    round.record(guess, *hint);
    if (*hint == Hint::Correct) {
      player.tellFound(round, guess);
      onlooker.seeEndOfSearch(round);
      return Outcome::Won;
    }
    guesser.learn(guess, *hint);
  }
  player.accuse(round);
  onlooker.seeEndOfSearch(round);
  player.allowForMistake(round);
  return Outcome::Cheated;
}

}  // namespace guess
