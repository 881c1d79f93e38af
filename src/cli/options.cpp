#include "cli/options.hpp"

#include <array>
#include <limits>

#include "console/strings.hpp"
#include "guess/candidates.hpp"

namespace guess {
namespace {

constexpr std::array<Word<Strategy>, 2> strategyNames{
    {{"bisect", Strategy::Bisect}, {"random", Strategy::Random}}};

// An option as it was given.
struct Given {
  std::string_view name;
  std::string_view value;

  [[noreturn]] void refuse(std::string_view wanted) const {
    throw UsageError(concat(name, " needs ", wanted, ", not ", inQuotes(value)));
  }

  template <typename Integer>
  [[nodiscard]] Integer integer(Integer least, Integer most) const {
    const auto parsed = parseInteger<Integer>(value);
    if (!parsed || *parsed < least || *parsed > most) {
      refuse(concat("a whole number from ", least, " to ", most));
    }
    return *parsed;
  }

  [[nodiscard]] Number number() const { return integer(-numberLimit, numberLimit); }

  [[nodiscard]] std::uint64_t seed() const {
    return integer<std::uint64_t>(0, std::numeric_limits<std::uint64_t>::max());
  }

  [[nodiscard]] Strategy strategy() const {
    const auto named = meaningOf(value, strategyNames);
    if (!named) {
      refuse("bisect or random");
    }
    return *named;
  }
};

struct Option {
  std::string_view name;
  std::string_view placeholder;  // empty if the option takes no value
  std::string_view help;
  void (*apply)(Options&, Given);
};

template <bool Options::*flag>
void turnOn(Options& options, Given /*unused*/) {
  options.*flag = true;
}

constexpr std::array optionTable{
    Option{"--reverse", "", "you think of the number, and I find it", turnOn<&Options::reverse>},
    Option{"--min", "N", "lowest number (default 0; with --reverse, 1)",
           [](Options& options, Given given) { options.min = given.number(); }},
    Option{"--max", "N", "highest number (default 99; with --reverse, 100)",
           [](Options& options, Given given) { options.max = given.number(); }},
    Option{"--tries", "N", "lose the round after N wrong guesses",
           [](Options& options, Given given) {
             options.tries = given.integer<Count>(1, std::numeric_limits<Count>::max());
           }},
    Option{"--devious", "", "I pick no secret and dodge your guesses: no luck",
           turnOn<&Options::devious>},
    Option{"--lies", "K", "up to K hints in a round may be false (0 to 5)",
           [](Options& options, Given given) { options.lies = given.integer(0, lieLimit); }},
    Option{"--coach", "", "draw what is still possible, and review each round",
           turnOn<&Options::coach>},
    Option{"--forgiving", "", "ask again after invalid input; q or quit leaves",
           turnOn<&Options::forgiving>},
    Option{"--once", "", "play one round; a negative number out of range gives up",
           turnOn<&Options::once>},
    Option{"--secret", "N", "fix the secret; repeat it for later rounds",
           [](Options& options, Given given) { options.secrets.push_back(given.number()); }},
    Option{"--seed", "N", "make every random choice repeatable",
           [](Options& options, Given given) { options.seed = given.seed(); }},
    Option{"--strategy", "NAME", "how --reverse guesses: bisect (default) or random",
           [](Options& options, Given given) { options.strategy = given.strategy(); }},
    Option{"--bot", "", "one bare round for programs: higher, lower, correct",
           turnOn<&Options::bot>},
    Option{"--help", "", "show this help (also -h)", turnOn<&Options::help>},
    Option{"--version", "", "show the version", turnOn<&Options::version>},
};

const Option& findOption(std::string_view name) {
  for (const Option& option : optionTable) {
    if (option.name == (name == "-h" ? "--help" : name)) {
      return option;
    }
  }
  throw UsageError("unknown option " + inQuotes(name));
}

void refuseConflicts(const Options& options) {
  struct Clash {
    bool found;
    std::string_view first;
    std::string_view second;
  };
  const bool hasSecret = !options.secrets.empty();
  const bool hasLaterSecret = options.secrets.size() > 1;
  const std::array clashes{
      Clash{options.reverse && hasSecret, "--secret", "--reverse"},
      Clash{options.reverse && options.tries, "--tries", "--reverse"},
      Clash{options.reverse && options.devious, "--devious", "--reverse"},
      Clash{options.reverse && options.once, "--once", "--reverse"},
      Clash{options.devious && hasSecret, "--devious", "--secret"},
      Clash{options.forgiving && options.bot, "--forgiving", "--bot"},
      Clash{options.strategy == Strategy::Random && options.lies > 0, "--strategy random",
            "--lies"},
      Clash{hasLaterSecret && options.once, "a second --secret", "--once"},
      Clash{hasLaterSecret && options.bot, "a second --secret", "--bot"},
  };
  for (const Clash& clash : clashes) {
    if (clash.found) {
      throw UsageError(concat(clash.first, " cannot be combined with ", clash.second));
    }
  }
  if (options.strategy && !options.reverse) {
    throw UsageError("--strategy needs --reverse");
  }

  const Range range = options.range();
  if (range.empty()) {
    throw UsageError(
        concat("the range is empty: --min ", range.low, " is above --max ", range.high));
  }
  for (const Number secret : options.secrets) {
    if (!range.contains(secret)) {
      throw UsageError(concat("--secret ", secret, " is outside the range from --min ", range.low,
                              " to --max ", range.high));
    }
  }
}

}  // namespace

Options parseCommandLine(std::span<const std::string_view> arguments) {
  Options options;
  for (auto argument = arguments.begin(); argument != arguments.end(); ++argument) {
    const std::size_t equals = argument->find('=');
    const Option& option = findOption(argument->substr(0, equals));
    Given given{.name = option.name, .value = {}};
    if (equals != std::string_view::npos) {
      given.value = argument->substr(equals + 1);
      if (option.placeholder.empty()) {
        throw UsageError(concat(option.name, " takes no value"));
      }
    } else if (!option.placeholder.empty()) {
      if (++argument == arguments.end()) {
        throw UsageError(concat(option.name, " needs a value"));
      }
      given.value = *argument;
    }
    option.apply(options, given);
    if (options.help || options.version) {
      return options;
    }
  }
  refuseConflicts(options);
  return options;
}

std::string helpText() {
  std::string text =
      "Examples:\n"
      "  guess                       find my number, from 0 to 99\n"
      "  guess --reverse             I find yours, and prove it if you cheat\n"
      "  guess --coach --max 1000    see the search, and tell skill from luck\n"
      "  guess --devious --tries 7   only good play wins\n"
      "\n"
      "Options (--name value or --name=value):\n";
  for (const Option& option : optionTable) {
    text += concat("  ", alignLeft(concat(option.name, " ", option.placeholder), 18), option.help,
                   "\n");
  }
  return text + "Ctrl-D leaves. For input rules and exit statuses: man 6 guess\n";
}

std::string versionText() { return "guess " GUESS_VERSION "\n"; }

}  // namespace guess
