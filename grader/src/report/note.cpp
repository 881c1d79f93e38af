#include "report/note.hpp"

#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "guess/range.hpp"
#include "judge/marks.hpp"
#include "judge/scorecard.hpp"
#include "options/game.hpp"
#include "play/result.hpp"
#include "report/advice.hpp"
#include "report/warnings.hpp"
#include "report/words.hpp"

namespace guess::grade {
namespace {

// "misses 100", or "misses 37 of 100 secrets". Empty if it misses none.
std::string missesIn(const Scorecard& scorecard, Range range) {
  std::vector<Number> missed;
  Count played = 0;
  for (const Result& result : scorecard.results) {
    if (result.game.kind == Game::Kind::Secret) {
      ++played;
      if (!result.found()) {
        missed.push_back(result.secret);
      }
    }
  }
  if (missed.empty()) {
    return "";
  }
  // A number alone would say that it finds all the others.
  if (missed.size() == 1 && played == range.size()) {
    return concat("misses ", missed.front());
  }
  return concat("misses ", missed.size(), " of ", counted(played, "secret", "secrets"),
                played < range.size() ? " tried" : "");
}

Remark causeOfLoss(const Mark& mark, const Grade& grade) {
  const Result& game = *mark.example;
  const Names names = namesOf(mark.fault, game, grade.settings);
  // Beside the marks, "out of tries" would be the cause for quick.
  std::string cause = mark.fault == Verdict::NeverFound ? "never found the number" : names.cause;
  if (mark.fault == Verdict::NoGuess && game.stop.hasBadStatus()) {
    cause = withCauseIn(game.lastWords, cause);
  }
  if (!game.game.isPlain()) {
    return {concat(mark.name, ": ", cause), concat(mark.name, ": ", names.plain)};
  }
  const std::string misses = game.found() ? "" : missesIn(grade.scorecard, grade.settings.range);
  if (misses.empty()) {
    return {cause, names.plain};
  }
  return {mark.fault == Verdict::NeverFound ? misses : concat(misses, ": ", cause), misses};
}

Note causesOfLosses(const Grade& grade) {
  if (failedToStart(grade)) {
    const Result& first = grade.scorecard.results.front();
    const std::string failure = whatHappened(first.search, first, grade.settings);
    return {{withCauseIn(first.lastWords, "before its first guess, it " + failure),
             "failed before its first guess"}};
  }
  Note note;
  for (const Mark& mark : grade.marks) {
    if (mark.example != nullptr) {
      note.push_back(causeOfLoss(mark, grade));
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
