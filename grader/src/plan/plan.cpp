#include "plan/plan.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <set>
#include <vector>

#include "guess/range.hpp"

namespace guess::grade {
namespace {

constexpr Count mostPlayedInFull = 1024;
constexpr std::size_t sampleSize = 1000;

std::set<Number> usualSecrets(Range range, const Settings& settings) {
  std::set<Number> secrets;
  if (settings.range.size() <= mostPlayedInFull) {
    for (Number secret = range.low; secret <= range.high; ++secret) {
      secrets.insert(secret);
    }
    return secrets;
  }
  // Where mistakes by one and overflows show.
  secrets = {range.low,      range.low + 1, range.midpoint(), range.midpoint() + 1,
             range.high - 1, range.high};
  Random random(settings.seed);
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

// The usual secrets of this range. If there are more than `most`, the landmarks and a spread.
std::vector<Number> secretsIn(Range range, Count most, const Settings& settings) {
  const std::set<Number> usual = usualSecrets(range, settings);
  if (std::ssize(usual) <= most) {
    return {usual.begin(), usual.end()};
  }
  std::vector<Number> secrets = landmarksOf(range);
  const Count room = most - std::ssize(secrets);
  for (const Number secret : spreadBetweenLandmarks(range, room, settings.seed)) {
    secrets.push_back(secret);
  }
  secrets.resize(static_cast<std::size_t>(most));
  return secrets;
}

std::vector<Game> plainGames(const Settings& settings, Count most) {
  // Once the landmarks are in, a devious game comes before any other secret.
  const bool keepsRoom = most > std::ssize(landmarksOf(settings.range));
  std::vector<Game> games;
  for (const Number secret : secretsIn(settings.range, keepsRoom ? most - 1 : most, settings)) {
    games.push_back({Game::Kind::Secret, secret});
  }
  // A grading stops after three stuck games, and its report should still show both ends.
  const auto highest =
      std::find(games.begin(), games.end(), Game{Game::Kind::Secret, settings.range.high});
  if (highest != games.end() && highest - games.begin() > 2) {
    std::rotate(games.begin() + 2, highest, highest + 1);
  }
  for (int number = 1; number <= deviousGames && std::ssize(games) < most; ++number) {
    games.push_back({Game::Kind::Devious, number});
  }
  return games;
}

// To binary search, the second guess is too high for one of their secrets, and too low for the
// other. So whichever way a program misreads a typo, it loses one.
std::vector<Game> extraGames(const Settings& settings) {
  const Count ninth = settings.range.size() / 9;
  const Number low = settings.range.low + ninth;
  const Number high = settings.range.high - ninth;
  std::vector<Game> games;
  if (settings.talk.typo) {
    games.insert(games.end(), {{Game::Kind::Typo, low}, {Game::Kind::Typo, high}});
  }
  if (settings.talk.again) {
    games.insert(games.end(), {{Game::Kind::Again, low}, {Game::Kind::Again, high}});
  }
  return games;
}

// The extra games and the gaps. They leave room for a plain game, and the gaps for half.
std::vector<Game> checksAskedFor(const Settings& settings) {
  const Range range = settings.range;
  std::vector<Game> games = extraGames(settings);
  games.resize(std::min(games.size(), static_cast<std::size_t>(settings.mostGames() - 1)));
  if (!settings.talk.accusations.empty()) {
    const Count most = (settings.mostGames() - std::ssize(games)) / 2;
    for (const Number below : secretsIn({range.low - 1, range.high}, most, settings)) {
      games.push_back({Game::Kind::Gap, below});
    }
  }
  return games;
}

Count gamesInFull(const Settings& settings) {
  const Count gaps = settings.talk.accusations.empty() ? 0 : settings.range.size() + 1;
  return settings.range.size() + deviousGames + std::ssize(extraGames(settings)) + gaps;
}

}  // namespace

Plan planGames(const Settings& settings) {
  if (!settings.chosenGames.empty()) {
    return {.games = settings.chosenGames};
  }
  const std::vector<Game> checks = checksAskedFor(settings);
  Plan plan{.games = plainGames(settings, settings.mostGames() - std::ssize(checks))};
  plan.games.insert(plan.games.end(), checks.begin(), checks.end());
  plan.sampled = std::ssize(plan.games) < gamesInFull(settings);
  // With lies, each secret has met only one placement of them.
  plan.leadsToWalk = settings.lies > 0 && !plan.sampled;
  return plan;
}

Plan planSample(const Settings& settings, Count games) {
  return {.games = plainGames(settings, games), .sampled = true};
}

}  // namespace guess::grade
