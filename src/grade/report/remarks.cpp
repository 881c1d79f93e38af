#include "grade/report/remarks.hpp"

#include <optional>
#include <string>

#include "console/strings.hpp"
#include "guess/exact_search.hpp"

namespace guess::grade {
namespace {

std::string tooFewTries(const Settings& settings) {
  const std::optional<int> needed = shortestWinOn(settings.range, settings.lies);
  if (!needed || *needed <= settings.tries()) {
    return "";
  }
  return concat("No solver can pass every game in ", counted(settings.tries(), "try", "tries"),
                ": perfect play needs ", *needed, ".\n");
}

}  // namespace

std::string remarks(const Scorecard& scorecard, const Settings& settings) {
  std::string text;
  if (scorecard.solverIsRandom) {
    text += "The solver is random: the same hints led to different guesses.\n";
    text +=
        scorecard.failed() == 0 ? "So this pass is no proof.\n" : "So a failure may not replay.\n";
  }
  if (scorecard.failed() > 0 || scorecard.sampled) {
    text += tooFewTries(settings);
  }
  return text;
}

}  // namespace guess::grade
