#include "grade/plan.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <set>

#include "grade/scripted_host.hpp"
#include "guess/host.hpp"
#include "guess/range.hpp"

namespace guess::grade {
namespace {

constexpr Count mostPlayedInFull = 1024;
constexpr std::size_t sampleSize = 1000;

std::set<Number> secretsToPlay(Range range, std::uint64_t seed) {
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

}  // namespace

Plan planGames(const Settings& settings) {
  if (!settings.chosenGames.empty()) {
    return {.games = settings.chosenGames, .sampled = false};
  }
  Plan plan;
  for (const Number secret : secretsToPlay(settings.range, settings.seed)) {
    plan.games.push_back({Game::Kind::Secret, secret});
  }
  for (int number = 1; number <= deviousGames; ++number) {
    plan.games.push_back({Game::Kind::Devious, number});
  }
  plan.sampled = settings.range.size() > mostPlayedInFull;
  return plan;
}

Random randomFor(const Game& game, const Settings& settings) {
  // The stride is large so that neighbouring seeds share no games.
  constexpr std::uint64_t stride = 0x9E37'79B9'7F4A'7C15;
  const Number key = game.kind == Game::Kind::Devious ? numberLimit + game.number : game.number;
  return Random(settings.seed + stride * static_cast<std::uint64_t>(key));
}

std::unique_ptr<Host> hostFor(const Game& game, const Settings& settings, Random& random) {
  if (game.kind == Game::Kind::Devious) {
    return std::make_unique<DeviousHost>(settings.range, settings.lies, random);
  }
  if (game.kind == Game::Kind::Scripted) {
    return std::make_unique<ScriptedHost>(settings.range, settings.lies, game.script);
  }
  // Allowed no lies, this host is the fair one.
  return std::make_unique<LyingHost>(GuessGame(game.number), settings.range, settings.lies, random);
}

}  // namespace guess::grade
