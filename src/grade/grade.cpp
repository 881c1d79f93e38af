#include "grade/grade.hpp"

#include <utility>
#include <vector>

#include "grade/learning.hpp"

namespace guess::grade {

Grade::Grade(Settings usedSettings, Scorecard games, std::vector<Offer> learned)
    : settings(std::move(usedSettings)),
      scorecard(std::move(games)),
      added(std::move(learned)),
      marks(marksFor(scorecard, settings)),
      standing(standingWith(marks)) {}

Grade gradeOf(Settings settings, const Starter& start) {
  Learned learned = gradeAndLearn(settings, start);
  return {std::move(settings), std::move(learned.scorecard), std::move(learned.offers)};
}

}  // namespace guess::grade
