#include "cli/options.hpp"

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "console/strings.hpp"
#include "console/terminal.hpp"
#include "console/typed.hpp"
#include "guess/candidates.hpp"
#include "guess/random.hpp"

namespace guess {
namespace {

constexpr auto strategyNames = std::to_array<Word<Strategy>>({
    {"bisect", Strategy::Bisect},
    {"random", Strategy::Random},
    {"perfect", Strategy::Perfect},
});

void setStrategy(Options& options, OptionValue value) {
  options.strategy = meaningOf(value.text, strategyNames);
  if (!options.strategy) {
    value.refuse("bisect, random or perfect");
  }
}

constexpr auto optionTable = std::to_array<Option<Options>>({
    {"--reverse", "", "you think of the number, and I find it",
     [](Options& options, OptionValue /*unused*/) { options.reverse = true; }},
    {"--min", "N", "lowest number (default 0; with --reverse, 1)",
     [](Options& options, OptionValue value) { options.min = value.asNumber(); }},
    {"--max", "N", "highest number (default 99; with --reverse, 100)",
     [](Options& options, OptionValue value) { options.max = value.asNumber(); }},
    {"--tries", "N", "lose the round after N wrong guesses",
     [](Options& options, OptionValue value) { options.tries = value.asCount(); }},
    {"--devious", "", "I pick no secret and dodge your guesses: no luck",
     [](Options& options, OptionValue /*unused*/) { options.devious = true; }},
    {"--lies", "K", "up to K hints in a round may be false (0 to 5)",
     [](Options& options, OptionValue value) { options.lies = value.asIntegerIn(0, lieLimit); }},
    {"--coach", "", "draw and review each round; you may type ? or give up",
     [](Options& options, OptionValue /*unused*/) { options.coach = true; }},
    {"--forgiving", "", "ask again after invalid input; you may type give up or q",
     [](Options& options, OptionValue /*unused*/) { options.forgiving = true; }},
    {"--once", "", "play one round; a negative number out of range leaves",
     [](Options& options, OptionValue /*unused*/) { options.once = true; }},
    {"--secret", "N", "fix the secret; repeat it for later rounds",
     [](Options& options, OptionValue value) { options.secrets.push_back(value.asNumber()); }},
    {"--seed", "N", "make every random choice repeatable",
     [](Options& options, OptionValue value) { options.seed = value.asSeed(); }},
    {"--strategy", "NAME", "how --reverse guesses: bisect (default), random or perfect",
     setStrategy},
    {"--bot", "", "one bare round for programs: higher, lower, correct",
     [](Options& options, OptionValue /*unused*/) { options.bot = true; }},
    {"--help", "", "show this help (also -h)",
     [](Options& options, OptionValue /*unused*/) { options.help = true; }},
    {"--version", "", "show the version",
     [](Options& options, OptionValue /*unused*/) { options.version = true; }},
});

void refuseConflicts(const Options& options) {
  const auto refuseIf = [](bool clash, std::string_view first, std::string_view second) {
    if (clash) {
      throw UsageError(concat(first, " cannot be combined with ", second));
    }
  };
  const std::size_t secrets = options.secrets.size();
  refuseIf(options.reverse && secrets > 0, "--secret", "--reverse");
  refuseIf(options.reverse && options.tries, "--tries", "--reverse");
  refuseIf(options.reverse && options.devious, "--devious", "--reverse");
  refuseIf(options.reverse && options.once, "--once", "--reverse");
  refuseIf(options.devious && secrets > 0, "--devious", "--secret");
  refuseIf(options.forgiving && options.bot, "--forgiving", "--bot");
  refuseIf(options.strategy == Strategy::Random && options.lies > 0, "--strategy random", "--lies");
  refuseIf(secrets > 1 && options.once, "a second --secret", "--once");
  refuseIf(secrets > 1 && options.bot, "a second --secret", "--bot");
  if (options.strategy && !options.reverse) {
    throw UsageError("--strategy needs --reverse");
  }
  checkRange(options.range(), options.secrets);
}

}  // namespace

Range Options::range() const {
  const Range usual = reverse ? Range{1, 100} : Range{0, 99};
  return {min.value_or(usual.low), max.value_or(usual.high)};
}

Options parseCommandLine(Arguments arguments) {
  Options options;
  Arguments rest = applyOptions(arguments, optionTable, options);
  if (options.help || options.version) {
    return options;
  }
  if (!rest.empty() && rest.front() == "--") {
    rest = rest.subspan(1);
  }
  if (!rest.empty()) {
    throw UsageError("unexpected argument " + inQuotes(rest.front()));
  }
  refuseConflicts(options);
  return options;
}

std::string helpText() {
  return "Usage: guess [OPTIONS]\n"
         "Examples:\n"
         "  guess                       find my number, from 0 to 99\n"
         "  guess --reverse             I find yours, and prove it if you cheat\n"
         "  guess --coach --max 1000    see the search, and tell skill from luck\n"
         "  guess --devious --tries 7   only good play wins\n"
         "Options (--name value or --name=value):\n" +
         describeOptions(optionTable) +
         concat(keysToLeave, " leaves. The manual: man docs/guess.6, or if installed, man guess\n");
}

}  // namespace guess
