#include "judge/grade.hpp"

#include <string>
#include <utility>
#include <vector>

#include "console/strings.hpp"
#include "judge/count_doubt.hpp"
#include "judge/later_seconds.hpp"
#include "judge/learning.hpp"
#include "os/launch.hpp"
#include "play/result.hpp"
#include "text/screen.hpp"

namespace guess::grade {
namespace {

// A missing interpreter is no fault of the student's.
void refuseIfNeverStarted(const Scorecard& scorecard) {
  const Result& first = scorecard.results.front();
  if (scorecard.neverGuessed() && first.stop.hasBadStatus() &&
      isStatusOfFailedStart(first.stop.number)) {
    const std::string message = messageOfFailedStart(first.lastWords);
    throw StartFailure(concat("the command could not start, with status ", first.stop.number,
                              message.empty() ? "" : ": ", message));
  }
}

}  // namespace

Grade::Grade(Settings usedSettings, Scorecard games, std::vector<Offer> learned)
    : settings(std::move(usedSettings)),
      scorecard(std::move(games)),
      added(std::move(learned)),
      marks(marksFor(scorecard, settings)),
      standing(standingWith(marks)) {}

Grade gradeOf(Settings settings, const Machine& machine) {
  Learned learned = gradeAndLearn(settings, machine);
  refuseIfNeverStarted(learned.scorecard);
  tryInLaterSeconds(learned.scorecard, settings, machine);
  failAmbiguousCounts(learned.scorecard);
  return {std::move(settings), std::move(learned.scorecard), std::move(learned.offers)};
}

}  // namespace guess::grade
