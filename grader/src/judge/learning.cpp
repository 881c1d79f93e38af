#include "judge/learning.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <tuple>
#include <vector>

#include "guess/range.hpp"
#include "judge/doubts.hpp"
#include "judge/play_plan.hpp"
#include "options/game.hpp"
#include "plan/plan.hpp"
#include "play/result.hpp"
#include "play/transcript.hpp"

namespace guess::grade {
namespace {

constexpr std::size_t mostOffersTaken = 8;
constexpr int mostGradings = 5;
constexpr Count gamesInSample = 9;

struct Trial {
  std::vector<Offer> offers;
  Count misses = gamesInSample;
  Count guesses = 0;

  // A number in a banner can pass for a first guess, but then the games are longer.
  [[nodiscard]] auto cost() const { return std::tuple(misses, guesses, offers.size()); }
};

// A game that the grader did not understand, and what might mend that.
struct Puzzle {
  Game game;
  std::vector<Offer> offers;
};

std::optional<Puzzle> puzzleIn(const Scorecard& scorecard, const Settings& settings) {
  std::optional<Doubt> doubt = doubtAboutProgram(scorecard, settings);
  if (!doubt) {
    return std::nullopt;
  }
  // After a guess, Enter would be another reply, and a wrong program could pass with that.
  const bool mayPressEnter = doubt->game->guesses() == 0 || doubt->reason == Doubt::Reason::Example;
  std::erase_if(doubt->offers, [mayPressEnter](const Offer& offer) {
    return !offer.mayBeLearned || (offer.kind == Offer::Kind::Answer && !mayPressEnter);
  });
  if (doubt->offers.empty()) {
    return std::nullopt;
  }
  return Puzzle{doubt->game->game, doubt->offers};
}

bool readsStrayNumber(const Offer& offer, const Result& game) {
  for (const RecordedTurn& turn : game.transcript.turns()) {
    if (turn.prompt == offer.words) {
      return !turn.guessFits;
    }
  }
  return false;
}

void keepIfBest(const std::vector<Offer>& offers, const Scorecard& sample, Trial& best) {
  Trial trial{.offers = offers, .misses = sample.planned()};
  for (const Result& result : sample.results) {
    if (std::any_of(offers.begin(), offers.end(),
                    [&result](const Offer& offer) { return readsStrayNumber(offer, result); })) {
      return;  // it has taken a menu or a count for a guess
    }
    if (result.found()) {
      --trial.misses;
      trial.guesses += result.guesses();
    }
  }
  if (2 * trial.misses < sample.planned() && trial.cost() < best.cost()) {
    best = trial;
  }
}

// Tries each offer of the puzzle on top of those taken so far, and then any that it leads to.
void explore(const Puzzle& puzzle, const Settings& settings, const std::vector<Offer>& taken,
             const Machine& machine, Trial& best) {
  for (const Offer& offer : puzzle.offers) {
    std::vector<Offer> offers = taken;
    offers.push_back(offer);
    Settings wider = settings;
    offer.addTo(wider.talk);

    // Each unknown question takes seconds, so the sample waits until one game has none left.
    Scorecard played = playPlan(wider, {.games = {puzzle.game}}, machine);
    if (!puzzleIn(played, wider)) {
      played = playPlan(wider, planSample(wider, gamesInSample), machine);
      keepIfBest(offers, played, best);
    }
    // If the same prompt is offered again, Enter has only drawn another guess.
    const std::optional<Puzzle> next = puzzleIn(played, wider);
    if (next && next->offers.front() != puzzle.offers.front() && offers.size() < mostOffersTaken) {
      explore(*next, wider, offers, machine, best);
    }
  }
}

}  // namespace

Learned gradeAndLearn(Settings& settings, const Machine& machine) {
  Learned learned;
  for (int gradings = 1;; ++gradings) {
    learned.scorecard = playPlan(settings, planGames(settings), machine);
    Trial best;
    if (const std::optional<Puzzle> puzzle = puzzleIn(learned.scorecard, settings);
        puzzle && gradings < mostGradings) {
      explore(*puzzle, settings, {}, machine, best);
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
