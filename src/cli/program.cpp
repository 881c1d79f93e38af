#include "cli/program.hpp"

#include "cli/setup.hpp"

namespace guess {
namespace {

// A person is free to leave, but a bot passes only by finding the number.
ExitStatus statusAfter(Outcome outcome, const Options& options) {
  if (outcome == Outcome::Cheated) {
    return ExitStatus::Cheating;
  }
  const bool failed =
      options.bot ? outcome != Outcome::Won : options.once && outcome == Outcome::Lost;
  return failed ? ExitStatus::NotFound : ExitStatus::Finished;
}

}  // namespace

ExitStatus runProgram(Arguments arguments, Console console, std::uint64_t entropy) try {
  const Options options = parseCommandLine(arguments);
  if (options.help || options.version) {
    console.say(options.help ? helpText() : "guess " GUESS_VERSION "\n");
    console.flush();
    return ExitStatus::Finished;
  }

  const auto player = playerFor(options, console);
  const auto opponents = opponentsFor(options, entropy);
  const auto onlooker = onlookerFor(options, *player, console.terminal);
  ExitStatus status = ExitStatus::InvalidInput;
  try {
    const Outcome outcome = options.reverse ? playReverse(*player, *opponents, *onlooker)
                                            : playClassic(*player, *opponents, *onlooker);
    status = statusAfter(outcome, options);
  } catch (const InvalidInput& invalid) {
    player->tellInvalidInput(invalid.what());
  }
  console.flush();
  return status;
} catch (const UsageError& error) {
  console.err << "guess: " << error.what() << "; see guess --help\n";
  return ExitStatus::BadCommandLine;
} catch (const OutputFailed&) {
  console.err << "guess: output could not be written\n";
  return ExitStatus::OutputFailed;
}

}  // namespace guess
