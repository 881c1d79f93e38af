#include "game/games.hpp"

#include "game/verdicts.hpp"

namespace guess {
namespace {

Outcome takeGuesses(Parts& parts, Host& host, Round& round) {
  while (round.guesses() < parts.tries) {
    const std::optional<Number> guess = parts.askGuess(parts.tries - round.guesses());
    if (!guess) {
      return Outcome::Left;
    }
    const Hint hint = host.answer(*guess);
    parts.console.say(parts.words.hint(hint));
    parts.coach->noteGuess(round, *guess);
    round.record(*guess, hint);
    if (hint == Hint::Correct) {
      return Outcome::Won;
    }
    parts.coach->showPosition(round);
  }
  return Outcome::Lost;
}

Outcome hostRound(Parts& parts) {
  const std::unique_ptr<Host> host = parts.newHost();
  Round round = parts.newRound();
  parts.console.say(parts.words.introduction);

  const Outcome outcome = takeGuesses(parts, *host, round);

  const Number secret = host->reveal();
  if (outcome != Outcome::Won) {
    const std::string& why =
        outcome == Outcome::Lost ? parts.words.outOfTries : parts.words.abandoned;
    parts.console.remark(why + secretRevealed(secret));
  }
  parts.console.remark(hostsLies(round, secret));
  parts.coach->reviewRound(outcome);
  return outcome;
}

}  // namespace

ExitStatus playClassic(Parts& parts) {
  parts.console.say(parts.words.welcome);
  Outcome outcome{};
  do {
    outcome = hostRound(parts);
  } while (outcome != Outcome::Left && parts.askPlayAgain());
  parts.coach->sumUp();
  parts.console.say(parts.words.goodbye);
  return parts.statusAfter(outcome);
}

ExitStatus playReverse(Parts& parts) {
  const std::unique_ptr<Guesser> guesser = parts.newGuesser();
  Round round = parts.newRound();
  parts.console.say(parts.words.introduction);

  while (!guesser->detectsCheating()) {
    parts.coach->showPosition(round);
    const Number guess = guesser->nextGuess();
    const std::optional<Hint> hint = parts.askHint(guess);
    if (!hint) {
      parts.console.remark(parts.words.notFound);
      return parts.statusAfter(Outcome::Left);
    }
    if (*hint == Hint::Correct) {
      parts.console.say(parts.words.found);
      parts.console.remark(playersLies(round, guess));
      return ExitStatus::Finished;
    }
    guesser->learn(guess, *hint);
    round.record(guess, *hint);
  }
  parts.console.remark(accusation(round, parts.palette));
  return ExitStatus::Cheating;
}

}  // namespace guess
