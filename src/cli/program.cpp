#include "cli/program.hpp"

#include <cstdint>
#include <memory>

#include "cli/options.hpp"
#include "cli/setup.hpp"
#include "console/strings.hpp"
#include "game/games.hpp"
#include "game/player.hpp"
#include "game/validator.hpp"
#include "guess/guesser.hpp"
#include "guess/random.hpp"

namespace guess {
namespace {

// A person is free to leave, but a bot passes only by finding the number.
ExitStatus statusAfter(Outcome outcome, const Options& options) {
  if (outcome == Outcome::Cheated) {
    return ExitStatus::Cheating;
  }
  if (options.bot && outcome != Outcome::Won) {
    return ExitStatus::NotFound;
  }
  if (options.once && isLoss(outcome)) {
    return ExitStatus::NotFound;
  }
  return ExitStatus::Finished;
}

ExitStatus playGame(const Options& options, Console console, std::uint64_t entropy) {
  const std::unique_ptr<Player> player = playerFor(options, console);
  const std::unique_ptr<Onlooker> onlooker = onlookerFor(options, *player, console.terminal);
  const Limits limits = limitsFor(options);
  Random random(options.seed.value_or(entropy));
  try {
    if (options.reverse) {
      const std::unique_ptr<Guesser> guesser = guesserFor(options, random);
      return statusAfter(playReverse(*player, *guesser, limits, *onlooker), options);
    }
    const std::unique_ptr<HostSupply> hosts = hostsFor(options, random);
    return statusAfter(playClassic(*player, *hosts, limits, *onlooker), options);
  } catch (const InvalidInput& invalid) {
    player->tellInvalidInput(invalid);
    return ExitStatus::InvalidInput;
  }
}

}  // namespace

ExitStatus runProgram(Arguments arguments, Console console, std::uint64_t entropy) {
  try {
    const Options options = parseCommandLine(arguments);
    ExitStatus status = ExitStatus::Finished;
    if (options.help) {
      console.say(helpText());
    } else if (options.version) {
      console.say("guess " GUESS_VERSION "\n");
    } else {
      status = playGame(options, console, entropy);
    }
    console.flush();
    return status;
  } catch (const UsageError& error) {
    console.err << console.terminal.fitMessage(
        concat("guess: ", error.what(), "; see guess --help\n"));
    return ExitStatus::BadCommandLine;
  } catch (const OutputFailed&) {
    console.err << "guess: output could not be written\n";
    return ExitStatus::OutputFailed;
  }
}

}  // namespace guess
