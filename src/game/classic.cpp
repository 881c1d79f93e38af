// The classic game: the computer thinks of a number, and the player finds it.
#include <memory>
#include <optional>

#include "game/games.hpp"
#include "game/player.hpp"
#include "game/validator.hpp"
#include "guess/guess_game.hpp"
#include "guess/host.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"

namespace guess {
namespace {

Outcome playRound(Host& host, Round& round, Count tries, ClassicPlayer& player,
                  Onlooker& onlooker) {
  while (round.guesses() < tries) {
    const std::optional<Entry> entry = player.askGuess(round.guesses(), onlooker.reminderOf(round));
    if (!entry) {
      return Outcome::Left;
    }
    if (entry->givesUp) {
      return Outcome::GaveUp;
    }
    const Hint hint = host.answer(entry->guess);
    player.tellHint(hint);
    onlooker.seeTurn(round, entry->guess, hint);
    round.record(entry->guess, hint);
    if (hint == Hint::Correct) {
      return Outcome::Won;
    }
    onlooker.seePosition(round);
  }
  return Outcome::OutOfTries;
}

}  // namespace

Outcome playClassic(ClassicPlayer& player, HostSupply& hosts, Limits limits, Onlooker& onlooker) {
  player.welcome();
  Outcome outcome{};
  do {
    const std::unique_ptr<Host> host = hosts.newHost();
    Round round(limits.range, limits.lies);
    player.introduceRound();
    onlooker.seeStart(round);
    outcome = playRound(*host, round, limits.tries, player, onlooker);
    player.tellResult(outcome, round, host->reveal());
    onlooker.seeResult(outcome, round);
  } while (outcome != Outcome::Left && player.wantsAnotherRound());
  onlooker.seeLeaving();
  player.sayGoodbye();
  return outcome;
}

}  // namespace guess
