#include "report/note.hpp"

#include <string>
#include <string_view>

#include "console/strings.hpp"
#include "judge/marks.hpp"
#include "options/settings.hpp"
#include "play/result.hpp"
#include "report/advice.hpp"
#include "report/warnings.hpp"
#include "report/words.hpp"

namespace guess::grade {
namespace {

std::string causeOfLoss(const Mark& mark, const Settings& settings) {
  const Result& game = *mark.example;
  std::string cause = namesOf(mark.fault, game, settings).cause;
  if (mark.fault == Verdict::NeverFound) {
    cause = "never found the number";  // beside the marks, "out of tries" would be that of quick
  }
  if (mark.fault == Verdict::NoGuess && game.stop.hasBadStatus()) {
    cause = withCauseIn(game.lastWords, cause);
  }
  return game.game.isPlain() ? cause : concat(mark.name, ": ", cause);
}

Note causesOfLosses(const Grade& grade) {
  if (failedToStart(grade)) {
    const Result& first = grade.scorecard.results.front();
    const std::string failure = whatHappened(first.search, first, grade.settings);
    return {{withCauseIn(first.lastWords, "before its first guess, it " + failure)}};
  }
  Note note;
  for (const Mark& mark : grade.marks) {
    if (mark.example != nullptr) {
      note.push_back({causeOfLoss(mark, grade.settings)});
    }
  }
  return note;
}

}  // namespace

Note noteOn(const Grade& grade, std::string_view forOption) {
  Note note = causesOfLosses(grade);
  for (const Warning& warning : warningsOn(grade)) {
    note.push_back({warning.brief});
  }
  const Note advice = adviceOnDoubts(grade, forOption);
  note.insert(note.end(), advice.begin(), advice.end());
  return note;
}

bool failedToStart(const Grade& grade) {
  return grade.standing == Standing::Fail && grade.scorecard.neverGuessed() &&
         grade.scorecard.results.front().stop.endedBadly();
}

}  // namespace guess::grade
