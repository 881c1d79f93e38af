#include "grade/class/student.hpp"

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include "console/strings.hpp"
#include "grade/class/preparation.hpp"
#include "grade/grading.hpp"
#include "grade/learning.hpp"
#include "grade/os/scratch_folder.hpp"
#include "grade/play/offers.hpp"
#include "grade/play/result.hpp"
#include "grade/report/excerpt.hpp"
#include "grade/report/parts.hpp"
#include "grade/report/report.hpp"
#include "grade/report/warnings.hpp"
#include "grade/report/words.hpp"
#include "grade/scorecard.hpp"
#include "grade/text/quoting.hpp"
#include "grade/text/readable.hpp"

namespace guess::grade {
namespace {

using namespace std::chrono_literals;

constexpr Duration timeToBuild = 60s;

std::vector<std::string> withCopyCalled(const std::string& name, std::vector<std::string> command) {
  for (std::string& word : command) {
    word = replaced(word, "{}", name);
  }
  return command;
}

std::vector<Earned> columnsFor(const std::vector<Mark>& marks) {
  std::vector<Earned> columns;
  columns.reserve(marks.size());
  for (const Mark& mark : marks) {
    columns.push_back(mark.earned);
  }
  return columns;
}

// The cause of each mark that is lost, and what to try for one that is unknown.
std::vector<std::string> notesOn(const std::vector<Mark>& marks, const Settings& settings) {
  std::vector<std::string> notes;
  for (const Mark& mark : marks) {
    if (mark.example == nullptr) {
      continue;
    }
    std::string note = namesOf(mark.fault, *mark.example, settings).cause;
    if (mark.earned == Earned::Unknown) {
      note = whatWasUnclear(*mark.example);
      for (const Offer& offer : mark.example->offers) {
        note += " / " + adviceOn(offer);
      }
    } else if (!mark.example->game.isPlain()) {
      note = concat(mark.name, ": ", note);
    }
    if (std::find(notes.begin(), notes.end(), note) == notes.end()) {
      notes.push_back(note);
    }
  }
  return notes;
}

Assessment assessmentOf(const Scorecard& scorecard, const Settings& settings,
                        const std::vector<Offer>& learned) {
  const std::vector<Mark> marks = marksFor(scorecard, settings);
  const Standing standing = standingWith(marks);
  std::vector<std::string> notes = notesOn(marks, settings);
  if (standing != Standing::Unclear) {
    for (const Warning& warning : warningsOn(scorecard)) {
      notes.push_back(warning.brief);
    }
  }
  for (const Offer& offer : learned) {
    notes.push_back("added " + offer.option());
  }
  const std::string note = joined(notes, " / ");
  const std::string text = standing == Standing::Unclear
                               ? fittedToScreen("UNCLEAR: a person must look at this program.\n" +
                                                linesOnMarks(marks, settings))
                               : report(scorecard, settings);
  const bool isUnderstood = misunderstoodGame(scorecard) == nullptr;
  return {standing, columnsFor(marks), isUnderstood ? scorecard.worstGuesses() : 0, note, text};
}

Assessment assessCopy(const std::string& submission, const Settings& sheet) {
  const ScratchFolder scratch;
  const CopyName name = copyInto(scratch, submission);
  Settings settings = sheet;
  settings.folder = scratch.path();
  if (sheet.build) {
    if (const auto failure =
            runBuild(replaced(*sheet.build, "{}", name.safe), settings.folder, timeToBuild)) {
      const std::string errors =
          excerptOf("It printed", withoutPath(settings.folder, failure->output), Keep::Start, 20);
      return {Standing::Fail, columnsFor(marksFor(unplayedScorecard(sheet), sheet)), 0,
              failure->cause, fittedToScreen(concat("FAIL: ", failure->cause, ".\n", errors))};
    }
  }
  settings.command = withCopyCalled(name.safe, sheet.command);
  const Learned learned = gradeAndLearn(settings);

  // The replay is for the student's own machine.
  settings.command = withCopyCalled(name.original, sheet.command);
  settings.graderName = Settings().graderName;
  return assessmentOf(learned.scorecard, settings, learned.offers);
}

Assessment errorOf(const std::string& cause) {
  const std::string note = replaced(cause, "\n", " ");
  return {Standing::Error, {}, 0, note, fittedToScreen(concat("ERROR: ", note, "\n"))};
}

}  // namespace

Assessment assess(const std::string& submission, const Settings& sheet) {
  try {
    return assessCopy(submission, sheet);
  } catch (const std::system_error& error) {
    return errorOf(error.code().message());  // what() may have the scratch path
  } catch (const std::runtime_error& error) {
    return errorOf(error.what());
  }
}

}  // namespace guess::grade
