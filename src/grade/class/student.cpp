#include "grade/class/student.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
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
#include "grade/text/screen.hpp"

namespace guess::grade {
namespace {

using namespace std::chrono_literals;

constexpr Duration timeToBuild = 60s;
constexpr int mostFoldersDeep = 4;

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

std::string withCauseIn(const std::string& output, const std::string& failure) {
  constexpr std::size_t longestCause = 200;
  const std::string cause = lineWithCause(shownText(output));
  return cause.empty() ? failure : concat(failure, ": \"", shortened(cause, longestCause), "\"");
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
  const Result& first = scorecard.results.front();
  const bool failedToStart =
      standing == Standing::Fail && scorecard.neverGuessed() && first.stop.endedBadly();
  if (failedToStart) {
    const std::string failure =
        "before its first guess, it " + whatHappened(first.search, first, settings);
    notes = {withCauseIn(first.lastWords, failure)};
  } else if (standing != Standing::Unclear) {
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
  return {standing, columnsFor(marks), isUnderstood ? scorecard.worstGuesses() : 0, note,
          text,     !failedToStart};
}

Assessment assessCopy(const std::string& submission, const Settings& sheet) {
  const ScratchFolder scratch;
  const CopyName name = copyInto(scratch, submission);
  Settings settings = sheet;
  settings.folder = scratch.path();
  if (sheet.build) {
    if (const auto failure =
            runBuild(replaced(*sheet.build, "{}", name.safe), settings.folder, timeToBuild)) {
      const std::string output = withoutPath(settings.folder, failure->output);
      const std::string errors = excerptOf("It printed", output, Keep::Start, 20);
      return {Standing::Fail, columnsFor(marksFor(unplayedScorecard(sheet), sheet)), 0,
              withCauseIn(output, failure->cause),
              fittedToScreen(concat("FAIL: ", failure->cause, ".\n", errors))};
    }
  }
  settings.command = withCopyCalled(name.safe, sheet.command);
  const Learned learned = gradeAndLearn(settings);

  // The replay is for the student's own machine.
  settings.command = withCopyCalled(name.original, sheet.command);
  settings.graderName = Settings().graderName;
  return assessmentOf(learned.scorecard, settings, learned.offers);
}

Assessment assessAsItIs(const std::string& submission, const Settings& sheet) {
  try {
    return assessCopy(submission, sheet);
  } catch (const std::runtime_error& error) {
    const std::string note = replaced(error.what(), "\n", " ");
    return {Standing::Error, {}, 0, note, fittedToScreen(concat("ERROR: ", note, "\n"))};
  }
}

// A student may have handed in the folder where the sheet asks for what is in it.
Assessment assessAtDepth(int depth, const std::string& submission, const Settings& sheet) {
  Assessment outside = assessAsItIs(submission, sheet);
  const std::optional<std::filesystem::path> folder = onlyFolderIn(submission);
  if (outside.hasStarted || !folder || depth == mostFoldersDeep) {
    return outside;
  }
  Assessment inside = assessAtDepth(depth + 1, *folder, sheet);
  const std::string name = quotation(folder->filename().native());
  const std::string innerNote =
      concat("inside ", name, inside.note.empty() ? "" : ": ", inside.note);
  if (inside.hasStarted) {
    inside.note = innerNote;
    return inside;
  }
  // Either may be the real cause, since a sheet may ask for src/guess.py.
  if (inside.note != outside.note) {
    outside.note += " / " + innerNote;
    outside.report += concat("\nIt was also tried inside ", name, ":\n", inside.report);
  }
  return outside;
}

}  // namespace

Assessment assess(const std::string& submission, const Settings& sheet) {
  return assessAtDepth(0, submission, sheet);
}

}  // namespace guess::grade
