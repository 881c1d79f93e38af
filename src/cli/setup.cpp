#include "cli/setup.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "coach/coach.hpp"
#include "coach/report.hpp"
#include "game/validator.hpp"
#include "guess/binary_search.hpp"
#include "guess/exact_search.hpp"
#include "guess/guess_game.hpp"
#include "guess/guesser.hpp"
#include "guess/host.hpp"
#include "guess/random.hpp"
#include "guess/range.hpp"
#include "guess/review.hpp"

namespace guess {
namespace {

class ChosenHosts final : public HostSupply {
 public:
  ChosenHosts(const Options& options, Random& random) : options_(options), random_(random) {}

  std::unique_ptr<Host> newHost() override {
    const Range range = options_.range();
    if (options_.devious) {
      return std::make_unique<DeviousHost>(range, options_.lies, random_);
    }
    const GuessGame game(nextSecret());
    if (options_.lies > 0) {
      return std::make_unique<LyingHost>(game, range, options_.lies, random_);
    }
    return std::make_unique<FairHost>(game);
  }

 private:
  // Those given with --secret come first.
  Number nextSecret() {
    if (secretsUsed_ == options_.secrets.size()) {
      return random_.pick(options_.range());
    }
    const Number secret = options_.secrets[secretsUsed_];
    ++secretsUsed_;
    return secret;
  }

  const Options& options_;
  Random& random_;
  std::size_t secretsUsed_ = 0;
};

Yardstick yardstickFor(const Options& options) {
  if (options.lies > 0) {
    const bool canBeSearched = options.range().size() <= reach(options.lies);
    return canBeSearched ? Yardstick::WorstCase : Yardstick::None;
  }
  return options.devious ? Yardstick::WorstCase : Yardstick::Average;
}

Guessing guessingFor(const Options& options) {
  if (!options.reverse) {
    return Guessing::ByPlayer;
  }
  const bool halves = options.strategy.value_or(Strategy::Bisect) == Strategy::Bisect;
  return halves ? Guessing::ByBinarySearch : Guessing::ByOtherStrategy;
}

}  // namespace

std::unique_ptr<Player> playerFor(const Options& options, Console console) {
  const Rounds rounds = options.once ? Rounds::One : Rounds::Many;
  if (options.bot) {
    return newBot(console, options.range(), rounds);
  }
  // A typo should not end a lesson, but in a script it is a fault.
  const bool forgives = options.forgiving || (options.coach && console.terminal.showsInput);
  const Strictness strictness = forgives ? Strictness::Forgiving : Strictness::Strict;
  const std::optional<int> shortestWin =
      options.devious ? shortestWinOn(options.range(), options.lies) : std::nullopt;
  const bool coachCanJudge = yardstickFor(options) != Yardstick::None;
  const bool strategyTakesLies = options.strategy != Strategy::Random;
  return newPerson(console, {.range = options.range(),
                             .tries = options.tries,
                             .lies = options.lies,
                             .rounds = rounds,
                             .strictness = strictness,
                             .givingUp = options.forgiving || options.coach ? GivingUp::Allowed
                                                                            : GivingUp::Refused,
                             .hasCoach = options.coach,
                             .hostIsDevious = options.devious,
                             .shortestWin = shortestWin,
                             .coachWouldHelp = options.devious && !options.coach && coachCanJudge,
                             .lieWouldHelp = options.lies == 0 && strategyTakesLies});
}

Limits limitsFor(const Options& options) {
  return {
      .range = options.range(), .lies = options.lies, .tries = options.tries.value_or(INT64_MAX)};
}

std::unique_ptr<HostSupply> hostsFor(const Options& options, Random& random) {
  return std::make_unique<ChosenHosts>(options, random);
}

std::unique_ptr<Guesser> guesserFor(const Options& options, Random& random) {
  const Range range = options.range();
  if (options.strategy == Strategy::Random) {
    return std::make_unique<RandomGuesser>(range, random);
  }
  if (options.strategy == Strategy::Perfect) {
    return std::make_unique<PerfectGuesser>(range, options.lies, random);
  }
  if (options.lies > 0) {
    return std::make_unique<LieTolerantGuesser>(range, options.lies);
  }
  return std::make_unique<BinarySearchGuesser>(range);
}

std::unique_ptr<Onlooker> onlookerFor(const Options& options, Listener& player, Terminal terminal) {
  if (!options.coach) {
    return std::make_unique<Onlooker>();
  }
  if (options.bot) {
    terminal.showsColour = false;
  }
  const Conditions conditions{.yardstick = yardstickFor(options),
                              .luck = options.devious ? Luck::IsGone : Luck::Counts,
                              .tries = options.tries,
                              .playerIsPerson = !options.bot,
                              .guessing = guessingFor(options)};
  return std::make_unique<Coach>(player, terminal, conditions);
}

}  // namespace guess
