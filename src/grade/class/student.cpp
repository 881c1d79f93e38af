#include "grade/class/student.hpp"

#include <algorithm>
#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "console/strings.hpp"
#include "grade/class/preparation.hpp"
#include "grade/grading.hpp"
#include "grade/learning.hpp"
#include "grade/os/scratch_folder.hpp"
#include "grade/play/offers.hpp"
#include "grade/play/result.hpp"
#include "grade/report/csv.hpp"
#include "grade/report/excerpt.hpp"
#include "grade/report/report.hpp"
#include "grade/scorecard.hpp"
#include "grade/text/quoting.hpp"
#include "grade/text/readable.hpp"
#include "grade/text/screen.hpp"

namespace guess::grade {
namespace {

using namespace std::chrono_literals;

constexpr Duration timeToBuild = 60s;
constexpr int mostGradings = 5;

Settings withCopyCalled(const std::string& name, Settings settings) {
  for (std::string& word : settings.command) {
    word = replaced(word, "{}", name);
  }
  return settings;
}

bool neverGuessed(const Result& result) {
  return result.guesses() == 0 && result.stop.kind == Stop::Kind::Unanswered;
}

class Student {
 public:
  Student(const std::string& submission, Settings sheet)
      : sheet_(std::move(sheet)), name_(copyInto(scratch_, submission)) {
    scratch_.enter();
  }

  Assessment assess() {
    if (sheet_.build) {
      if (const auto failure = runBuild(replaced(*sheet_.build, "{}", name_.safe), timeToBuild)) {
        const std::string errors =
            excerptOf("It printed", withoutScratchPath(failure->output), Keep::Start, 20);
        return {Standing::Fail, marksFor({}, sheet_), failure->cause,
                fittedToScreen(concat("FAIL: ", failure->cause, ".\n", errors))};
      }
    }
    // A first game alone finds most new words, and spares a whole grading the wait at each.
    const Result first = playAlone({Game::Kind::Secret, sheet_.range.low}, settingsToPlay());
    if (!learnFrom(first) && neverGuessed(first)) {
      const std::string question = lastLine(withoutScratchPath(first.lastTurn));
      const std::string note = question.empty()
                                   ? "it waits for input before it prints anything"
                                   : "it waits at an unknown question: " + quotation(question);
      return {Standing::Unclear, {}, note, fittedToScreen(concat("UNCLEAR: ", note, "\n"))};
    }
    return assessmentOf(gradeAndLearn());
  }

 private:
  [[nodiscard]] Settings settingsToPlay() const {
    return withTriesToFind(withCopyCalled(name_.safe, sheet_));
  }

  [[nodiscard]] std::string withoutScratchPath(const std::string& text) const {
    const std::string folder = scratch_.path();
    return replaced(replaced(text, folder + "/", ""), folder, ".");
  }

  bool learnFrom(const Result& result) {
    const std::vector<Offer> offers = offersThatHelp(result, settingsToPlay());
    for (const Offer& offer : offers) {
      offer.addTo(sheet_.talk);
      notes_.push_back("added " + offer.option());
    }
    return !offers.empty();
  }

  Scorecard gradeAndLearn() {
    for (int gradings = 1;; ++gradings) {
      Scorecard scorecard = gradeProgram(settingsToPlay());
      const auto puzzle = std::find_if(scorecard.results.begin(), scorecard.results.end(),
                                       [this](const Result& result) {
                                         return !result.found && !offersFor(result, sheet_).empty();
                                       });
      if (gradings == mostGradings || puzzle == scorecard.results.end() || !learnFrom(*puzzle)) {
        return scorecard;
      }
    }
  }

  // A program that only fails to end has stopped the grading, and should not lose every mark by it.
  [[nodiscard]] Marks marksAfter(const Scorecard& scorecard) const {
    const bool hangsAtEnd =
        std::any_of(scorecard.results.begin(), scorecard.results.end(),
                    [](const Result& result) { return result.found && result.stalled(); });
    const Marks first = marksFor(scorecard, sheet_);
    if (scorecard.unplayed() == 0 || !hangsAtEnd) {
      return first;
    }
    Settings hasty = settingsToPlay();
    hasty.awaitsEnd = false;
    Marks marks = marksFor(gradeProgram(hasty), sheet_);
    marks.ends = first.ends;
    marks.count = first.count;
    return marks;
  }

  [[nodiscard]] Assessment assessmentOf(const Scorecard& played) const {
    Scorecard scorecard = heldToTries(played, sheet_);
    for (Result& result : scorecard.results) {
      result.lastTurn = withoutScratchPath(result.lastTurn);
      result.wastedTurn = withoutScratchPath(result.wastedTurn);
      if (result.refusedQuestion) {
        result.refusedQuestion = withoutScratchPath(*result.refusedQuestion);
      }
    }
    // The replay is for the student's own machine. With --tries it allows what these games did.
    Settings shown = withCopyCalled(name_.original, sheet_);
    shown.graderName = Settings().graderName;
    shown.givenTries = sheet_.tries();

    std::vector<std::string> notes = causesIn(scorecard, sheet_);
    notes.insert(notes.end(), notes_.begin(), notes_.end());
    return {scorecard.failed() == 0 ? Standing::Pass : Standing::Fail, marksAfter(played),
            joined(notes, " / "), report(scorecard, shown)};
  }

  Settings sheet_;  // with what has been learnt of this student's words
  ScratchFolder scratch_;
  CopyName name_;
  std::vector<std::string> notes_;
};

Assessment errorOf(const std::string& cause) {
  const std::string note = replaced(cause, "\n", " ");
  return {Standing::Error, {}, note, fittedToScreen(concat("ERROR: ", note, "\n"))};
}

}  // namespace

Assessment assess(const std::string& submission, const Settings& sheet) {
  try {
    return Student(submission, sheet).assess();
  } catch (const std::system_error& error) {
    return errorOf(error.code().message());  // what() may have the scratch path
  } catch (const std::runtime_error& error) {
    return errorOf(error.what());
  }
}

}  // namespace guess::grade
