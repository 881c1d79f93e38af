#include "grade/learning.hpp"

#include <cstddef>
#include <vector>

#include "grade/grading.hpp"

namespace guess::grade {
namespace {

constexpr std::size_t mostOffersInGame = 8;

struct Trial {
  std::vector<Offer> offers;
  Result result;
};

// Once it has guessed, Enter would be another reply, and a wrong program could pass with that.
std::vector<Offer> offersToTry(const Result& result, const Settings& settings) {
  std::vector<Offer> offers = offersFor(result, settings);
  if (result.guesses() > 0) {
    std::erase_if(offers, [](const Offer& offer) { return offer.kind == Offer::Kind::Answer; });
  }
  return offers;
}

// Takes one offer after another. Those after the last that brought a guess are dropped.
Trial follow(const Offer& first, const Result& failure, Settings settings) {
  Trial best{{}, failure};
  std::vector<Offer> taken;
  for (std::vector<Offer> next{first}; !next.empty() && taken.size() < mostOffersInGame;) {
    taken.push_back(next.front());
    taken.back().addTo(settings.talk);
    const Result result = playAlone(failure.game, settings);
    if (result.found || result.guesses() > best.result.guesses()) {
      best = {taken, result};
    }
    next = offersToTry(result, settings);
  }
  return best;
}

// A number in a banner can pass for a first guess, but then the game is longer.
bool isBetter(const Result& one, const Result& other) {
  if (other.found) {
    return one.found && one.guesses() < other.guesses();
  }
  return one.found || one.guesses() >= other.guesses() + 2;
}

}  // namespace

std::vector<Offer> offersThatHelp(const Result& failure, const Settings& settings) {
  Trial best{{}, failure};
  for (const Offer& offer : offersToTry(failure, settings)) {
    if (const Trial trial = follow(offer, failure, settings); isBetter(trial.result, best.result)) {
      best = trial;
    }
  }
  return best.offers;
}

}  // namespace guess::grade
