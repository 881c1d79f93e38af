#include "cli/program.hpp"

#include <ostream>

#include "cli/command_line.hpp"
#include "cli/parts.hpp"
#include "game/games.hpp"

namespace guess {
namespace {

ExitStatus perform(const Options& options, Parts& parts) {
  if (options.help || options.version) {
    parts.console.say(options.help ? helpText() : versionText());
    return ExitStatus::Finished;
  }
  try {
    return options.reverse ? playReverse(parts) : playClassic(parts);
  } catch (const InvalidInput&) {
    parts.console.remark(parts.words.termination);
    return ExitStatus::InvalidInput;
  }
}

}  // namespace

ExitStatus runProgram(std::span<const std::string_view> arguments, Streams streams,
                      Terminal terminal, std::uint64_t entropy) {
  try {
    const Options options = parseCommandLine(arguments);
    Parts parts(options, streams, terminal, options.seed.value_or(entropy));
    const ExitStatus status = perform(options, parts);
    parts.console.flush();
    return status;
  } catch (const UsageError& error) {
    streams.err << error.what();
    return ExitStatus::BadCommandLine;
  } catch (const OutputFailed&) {
    streams.err << cannotWrite;
    return ExitStatus::OutputFailed;
  }
}

}  // namespace guess
