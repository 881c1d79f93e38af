#include "grade/plan/plan.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <set>
#include <vector>

#include "grade/plan/scripted_host.hpp"
#include "guess/host.hpp"
#include "guess/range.hpp"

namespace guess::grade {
namespace {

constexpr Count mostPlayedInFull = 1024;
constexpr std::size_t sampleSize = 1000;

std::set<Number> usualSecrets(Range range, std::uint64_t seed) {
  std::set<Number> secrets;
  if (range.size() <= mostPlayedInFull) {
    for (Number secret = range.low; secret <= range.high; ++secret) {
      secrets.insert(secret);
    }
    return secrets;
  }
  // Where mistakes by one and overflows show.
  secrets = {range.low,      range.low + 1, range.midpoint(), range.midpoint() + 1,
             range.high - 1, range.high};
  Random random(seed);
  while (secrets.size() < sampleSize) {
    secrets.insert(random.pick(range));
  }
  return secrets;
}

// The ends and the middle, where mistakes by one show first. A tiny range has fewer than three.
std::vector<Number> landmarksOf(Range range) {
  std::vector<Number> landmarks{range.low};
  if (range.size() > 1) {
    landmarks.push_back(range.high);
  }
  if (range.size() > 2) {
    landmarks.push_back(range.midpoint());
  }
  return landmarks;
}

// Cuts the other numbers into `count` even parts, and draws one from each.
std::vector<Number> spreadBetweenLandmarks(Range range, Count count, std::uint64_t seed) {
  Random random(seed);
  std::vector<Number> secrets;
  Range rest{range.low + 1, range.high - 2};  // one short, since the middle is stepped over below
  for (Count partsLeft = count; partsLeft > 0; --partsLeft) {
    const Range part{rest.low, rest.low + rest.size() / partsLeft - 1};
    const Number drawn = random.pick(part);
    secrets.push_back(drawn < range.midpoint() ? drawn : drawn + 1);
    rest.low = part.high + 1;
  }
  return secrets;
}

// The usual secrets, or fewer if there is no room for those and a devious game.
std::vector<Number> secretsToPlay(const Settings& settings, Count mostGames) {
  const std::set<Number> usual = usualSecrets(settings.range, settings.seed);
  if (mostGames > std::ssize(usual)) {
    return {usual.begin(), usual.end()};
  }
  std::vector<Number> secrets = landmarksOf(settings.range);
  if (mostGames <= std::ssize(secrets)) {
    secrets.resize(static_cast<std::size_t>(mostGames));
    return secrets;
  }
  const Count room = mostGames - std::ssize(secrets) - 1;
  for (const Number secret : spreadBetweenLandmarks(settings.range, room, settings.seed)) {
    secrets.push_back(secret);
  }
  return secrets;
}

// The games that --cheat and --typo add.
std::vector<Game> checksAskedFor(const Settings& settings) {
  std::vector<Game> games;
  if (settings.talk.cheat) {
    for (int number = 1; number <= cheatingGames; ++number) {
      games.push_back({Game::Kind::Cheating, number});
    }
  }
  if (settings.talk.typo) {
    // Whichever way a solver misreads the typo, it loses one of the two ends.
    games.push_back({Game::Kind::Typo, settings.range.low});
    games.push_back({Game::Kind::Typo, settings.range.high});
  }
  return games;
}

}  // namespace

Plan planGames(const Settings& settings) {
  if (!settings.chosenGames.empty()) {
    return {.games = settings.chosenGames};
  }
  // A check that was asked for by name comes before all secrets but one.
  const std::vector<Game> checks = checksAskedFor(settings);
  const Count checksPlayed = std::min<Count>(std::ssize(checks), settings.mostGames() - 1);
  const Count mostHonest = settings.mostGames() - checksPlayed;

  Plan plan;
  for (const Number secret : secretsToPlay(settings, mostHonest)) {
    plan.games.push_back({Game::Kind::Secret, secret});
  }
  const Count room = mostHonest - std::ssize(plan.games);
  for (int number = 1; number <= std::min<Count>(deviousGames, room); ++number) {
    plan.games.push_back({Game::Kind::Devious, number});
  }
  plan.games.insert(plan.games.end(), checks.begin(), checks.begin() + checksPlayed);
  plan.sampled = std::ssize(plan.games) < settings.range.size() + deviousGames + std::ssize(checks);
  // With lies, each secret has met only one placement of them.
  plan.leadsToWalk = settings.lies > 0 && !plan.sampled;
  return plan;
}

Random randomFor(const Game& game, const Settings& settings) {
  // The stride is large so that neighbouring seeds share no games.
  constexpr std::uint64_t stride = 0x9E37'79B9'7F4A'7C15;
  const Number key = game.hasDeviousHost() ? numberLimit + game.deviousNumber() : game.number;
  return Random(settings.seed + stride * static_cast<std::uint64_t>(key));
}

std::unique_ptr<Host> hostFor(const Game& game, const Settings& settings, Random& random) {
  if (game.hasDeviousHost()) {
    return std::make_unique<DeviousHost>(settings.range, settings.lies, random);
  }
  if (game.kind == Game::Kind::Scripted) {
    return std::make_unique<ScriptedHost>(settings.range, settings.lies, game.script);
  }
  // Allowed no lies, this host is the fair one.
  return std::make_unique<LyingHost>(GuessGame(game.number), settings.range, settings.lies, random);
}

}  // namespace guess::grade
