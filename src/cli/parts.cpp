#include "cli/parts.hpp"

#include <limits>

namespace guess {
namespace {

Console::Manner mannerFor(const Options& options, Terminal terminal) {
  if (options.bot) {
    return {.echo = Echo::None, .remarksOnStderr = true};
  }
  return {.echo = terminal.showsInput ? Echo::ByTerminal : Echo::ByGame,
          .asksAgain = options.forgiving};
}

Yardstick yardstickFor(const Options& options) {
  if (options.lies > 0) {
    return Yardstick::None;
  }
  return options.devious ? Yardstick::WorstCase : Yardstick::Average;
}

std::unique_ptr<Coach> coachFor(const Options& options, Console& console, Palette palette) {
  if (options.coach) {
    return std::make_unique<SearchCoach>(console, palette, options.range(), yardstickFor(options));
  }
  return std::make_unique<Coach>();
}

}  // namespace

Parts::Parts(const Options& options, Streams streams, Terminal terminal, std::uint64_t seed)
    : palette{.enabled = terminal.showsColour && !options.bot},
      words(options.bot ? botWords() : personWords(options, palette)),
      console(streams, mannerFor(options, terminal)),
      coach(coachFor(options, console, palette)),
      tries(options.tries.value_or(std::numeric_limits<Count>::max())),
      options_(options),
      validator_(options),
      random_(seed) {}

std::unique_ptr<Host> Parts::newHost() {
  const Range range = options_.range();
  if (options_.devious) {
    return std::make_unique<DeviousHost>(range, options_.lies, random_);
  }
  const bool fixed = secretsUsed_ < options_.secrets.size();
  const GuessGame game(fixed ? options_.secrets[secretsUsed_++] : random_.pick(range));
  if (options_.lies > 0) {
    return std::make_unique<LyingHost>(game, range, options_.lies, random_);
  }
  return std::make_unique<FairHost>(game);
}

std::unique_ptr<Guesser> Parts::newGuesser() {
  const Range range = options_.range();
  if (options_.lies > 0) {
    return std::make_unique<LieTolerantGuesser>(range, options_.lies);
  }
  if (options_.strategy == Strategy::Random) {
    return std::make_unique<RandomGuesser>(range, random_);
  }
  return std::make_unique<BinarySearchGuesser>(range);
}

std::optional<Number> Parts::askGuess(Count triesLeft) {
  return console.ask<Number>(words.askGuess(triesLeft),
                             [this](std::string_view line) { return validator_.guess(line); });
}

std::optional<Hint> Parts::askHint(Number guess) {
  return console.ask<Hint>(words.askHint(guess),
                           [this](std::string_view line) { return validator_.hint(line); });
}

bool Parts::askPlayAgain() {
  const auto validate = [this](std::string_view line) { return validator_.playAgain(line); };
  return !options_.singleRound() && console.ask<bool>(words.playAgain, validate).value_or(false);
}

// A person is free to leave, but a bot passes only by finding the number.
ExitStatus Parts::statusAfter(Outcome lastRound) const {
  const bool failed = (lastRound == Outcome::Lost && options_.singleRound()) ||
                      (lastRound == Outcome::Left && options_.bot);
  return failed ? ExitStatus::NotFound : ExitStatus::Finished;
}

}  // namespace guess
