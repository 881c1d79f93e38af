#include "cli/options.hpp"

#include "console/terminal.hpp"
#include "guess/candidates.hpp"

namespace guess {
namespace {

constexpr auto strategyNames = std::to_array<Word<Strategy>>({
    {"bisect", Strategy::Bisect},
    {"random", Strategy::Random},
    {"perfect", Strategy::Perfect},
});

void setStrategy(Options& options, Given given) {
  options.strategy = meaningOf(given.value, strategyNames);
  if (!options.strategy) {
    given.refuse("bisect, random or perfect");
  }
}

template <bool Options::*flag>
void turnOn(Options& options, Given /*unused*/) {
  options.*flag = true;
}

constexpr auto optionTable = std::to_array<Option<Options>>({
    {"--reverse", "", "you think of the number, and I find it", turnOn<&Options::reverse>},
    {"--min", "N", "lowest number (default 0; with --reverse, 1)",
     [](Options& options, Given given) { options.min = given.number(); }},
    {"--max", "N", "highest number (default 99; with --reverse, 100)",
     [](Options& options, Given given) { options.max = given.number(); }},
    {"--tries", "N", "lose the round after N wrong guesses",
     [](Options& options, Given given) { options.tries = given.count(); }},
    {"--devious", "", "I pick no secret and dodge your guesses: no luck",
     turnOn<&Options::devious>},
    {"--lies", "K", "up to K hints in a round may be false (0 to 5)",
     [](Options& options, Given given) { options.lies = given.integer(0, lieLimit); }},
    {"--coach", "", "draw what is still possible, and review each round", turnOn<&Options::coach>},
    {"--forgiving", "", "ask again after invalid input; q or quit leaves",
     turnOn<&Options::forgiving>},
    {"--once", "", "play one round; a negative number out of range gives up",
     turnOn<&Options::once>},
    {"--secret", "N", "fix the secret; repeat it for later rounds",
     [](Options& options, Given given) { options.secrets.push_back(given.number()); }},
    {"--seed", "N", "make every random choice repeatable",
     [](Options& options, Given given) { options.seed = given.seed(); }},
    {"--strategy", "NAME", "how --reverse guesses: bisect (default), random or perfect",
     setStrategy},
    {"--bot", "", "one bare round for programs: higher, lower, correct", turnOn<&Options::bot>},
    {"--help", "", "show this help (also -h)", turnOn<&Options::help>},
    {"--version", "", "show the version", turnOn<&Options::version>},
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

void checkRange(Range range, const std::vector<Number>& secrets) {
  if (range.empty()) {
    throw UsageError(
        concat("the range is empty: --min ", range.low, " is above --max ", range.high));
  }
  for (const Number secret : secrets) {
    if (!range.contains(secret)) {
      throw UsageError(concat("--secret ", secret, " is outside the range from --min ", range.low,
                              " to --max ", range.high));
    }
  }
}

Options parseCommandLine(Arguments arguments) {
  Options options;
  const Arguments rest = applyOptions(arguments, optionTable, options);
  if (options.help || options.version) {
    return options;
  }
  const Arguments operands = rest.subspan(!rest.empty() && rest.front() == "--" ? 1 : 0);
  if (!operands.empty()) {
    throw UsageError("unexpected argument " + inQuotes(operands.front()));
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
         "  guess --devious --tries 7   only good play wins\n" +
         describeOptions(optionTable) +
         concat(keysToLeave, " leaves. For input rules and exit statuses: man 6 guess\n");
}

}  // namespace guess
