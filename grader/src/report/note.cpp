#include "report/note.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "judge/doubts.hpp"
#include "judge/marks.hpp"
#include "options/settings.hpp"
#include "play/result.hpp"
#include "report/doubt_words.hpp"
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

std::vector<std::string> notesOnMarks(const Grade& grade, std::string_view forOption) {
  std::vector<std::string> notes;
  for (const Mark& mark : grade.marks) {
    std::string note;
    if (mark.doubt) {
      std::vector<std::string> parts = adviceOn(*mark.doubt, grade.settings, forOption);
      parts.insert(parts.begin(), whatWasUnclear(*mark.doubt, grade.settings));
      note = joined(parts, " / ");
    } else if (mark.example != nullptr) {
      note = causeOfLoss(mark, grade.settings);
    }
    if (!note.empty() && std::find(notes.begin(), notes.end(), note) == notes.end()) {
      notes.push_back(note);
    }
  }
  return notes;
}

}  // namespace

std::string noteOn(const Grade& grade, std::string_view forOption) {
  std::vector<std::string> notes = notesOnMarks(grade, forOption);
  if (failedToStart(grade)) {
    const Result& first = grade.scorecard.results.front();
    const std::string failure = whatHappened(first.search, first, grade.settings);
    notes = {withCauseIn(first.lastWords, "before its first guess, it " + failure)};
  }
  for (const Warning& warning : warningsOn(grade)) {
    notes.push_back(warning.brief);
  }
  return joined(notes, " / ");
}

bool failedToStart(const Grade& grade) {
  return grade.standing == Standing::Fail && grade.scorecard.neverGuessed() &&
         grade.scorecard.results.front().stop.endedBadly();
}

}  // namespace guess::grade
