#include "judge/learning.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <tuple>
#include <vector>

#include "guess/range.hpp"
#include "judge/doubts.hpp"
#include "judge/play_plan.hpp"
#include "judge/reply_doubts.hpp"
#include "plan/plan.hpp"
#include "play/result.hpp"
#include "play/transcript.hpp"

namespace guess::grade {
namespace {

// One program may need several offers: Enter at its banner and at its rules, and then a prompt for
// its first guess, and another for the rest. Some show only in a whole grading. These two limits
// leave room for that, and end the work on a program whose words keep changing.
constexpr std::size_t mostOffersTaken = 8;
constexpr int mostGradings = 5;
// With fewer, the two ends of the range would weigh too much, and those are what a buggy search
// misses.
constexpr Count gamesInSample = 9;

struct Trial {
  std::vector<Offer> offers;  // those that it proved
  std::size_t offersTried = 0;
  Count misses = gamesInSample;
  Count guesses = 0;

  // The 7 of "Think of a number, such as 7. Press Enter." can pass for a first guess, and the
  // program still finds every secret. But then the games are longer, or it takes a second offer to
  // undo that.
  [[nodiscard]] auto cost() const { return std::tuple(misses, guesses, offersTried); }
};

// Those of the likeliest doubt that has any.
std::vector<Offer> offersToTry(const Scorecard& scorecard, const Settings& settings) {
  for (const Doubt& doubt : doubtsAboutProgram(scorecard, settings)) {
    // After a guess, Enter would be one more reply, which only the teacher may choose. A program
    // with `else: low = guess + 1` would take it for a hint.
    const bool mayPressEnter = doubt.game->guesses() == 0 || doubt.reason == Doubt::Reason::Example;
    std::vector<Offer> offers = doubt.offers;
    std::erase_if(offers, [&](const Offer& offer) {
      return offer.isIn(settings.talk) || (offer.kind == Offer::Kind::Answer && !mayPressEnter);
    });
    if (!offers.empty()) {
      return offers;
    }
  }
  return {};
}

// Whether a guess that the prompt read has had a hint, and another guess followed that fits it.
bool leadsToNextGuess(const std::string& prompt, const Result& game) {
  bool hasRead = false;
  for (const RecordedTurn& turn : game.transcript.turns()) {
    if (hasRead && turn.guessFits) {
      return true;
    }
    hasRead = hasRead || turn.prompt == prompt;
  }
  return false;
}

// Words that only bring the last number prove nothing, since these two look alike to us:
//     Your number is 7.
//     I am stuck at 7.
bool isProvenBy(const Scorecard& sample, const Offer& offer) {
  return offer.kind != Offer::Kind::Prompt ||
         std::any_of(sample.results.begin(), sample.results.end(),
                     [&offer](const Result& game) { return leadsToNextGuess(offer.words, game); });
}

// An offer that is not proven is left to the teacher, but it may help to prove the others.
void keepIfBest(const std::vector<Offer>& offers, const Scorecard& sample, Trial& best) {
  Trial trial{.offers = offers, .offersTried = offers.size(), .misses = sample.planned()};
  std::erase_if(trial.offers, [&sample](const Offer& offer) { return !isProvenBy(sample, offer); });
  if (trial.offers.empty()) {
    return;
  }
  for (const Result& result : sample.results) {
    if (std::any_of(offers.begin(), offers.end(), [&result](const Offer& offer) {
          return result.transcript.readsStrayNumber(offer.words);
        })) {
      return;
    }
    if (result.found()) {
      --trial.misses;
      trial.guesses += result.guesses();
    }
  }
  // A wrong prompt finds a few secrets by chance, and a buggy search with the right one finds most.
  if (2 * trial.misses < sample.planned() && trial.cost() < best.cost()) {
    best = trial;
  }
}

// Tries each candidate on top of the offers taken so far, and then any that it leads to.
void explore(const std::vector<Offer>& candidates, const Settings& settings,
             const std::vector<Offer>& taken, const Machine& machine, Trial& best) {
  for (const Offer& offer : candidates) {
    std::vector<Offer> offers = taken;
    offers.push_back(offer);
    Settings wider = settings;
    offer.addTo(wider.talk);
    const Scorecard sample = playPlan(wider, planSample(wider, gamesInSample), machine);
    if (!doubtAboutExample(sample, wider)) {
      keepIfBest(offers, sample, best);
    }

    // The other candidates have their own turn, or every order of them would be tried.
    std::vector<Offer> next = offersToTry(sample, wider);
    std::erase_if(next, [&candidates](const Offer& one) {
      return std::find(candidates.begin(), candidates.end(), one) != candidates.end();
    });
    if (offers.size() < mostOffersTaken) {
      explore(next, wider, offers, machine, best);
    }
  }
}

}  // namespace

Learned gradeAndLearn(Settings& settings, const Machine& machine) {
  Learned learned;
  for (int gradings = 1;; ++gradings) {
    learned.scorecard = playPlan(settings, planGames(settings), machine);
    Trial best;
    if (gradings < mostGradings) {
      explore(offersToTry(learned.scorecard, settings), settings, {}, machine, best);
    }
    if (best.offers.empty()) {
      return learned;
    }
    for (const Offer& offer : best.offers) {
      offer.addTo(settings.talk);
      learned.offers.push_back(offer);
    }
  }
}

}  // namespace guess::grade
