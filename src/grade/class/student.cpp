#include "grade/class/student.hpp"

#include <chrono>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "console/strings.hpp"
#include "grade/class/preparation.hpp"
#include "grade/grade.hpp"
#include "grade/os/scratch_folder.hpp"
#include "grade/text/quoting.hpp"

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

Assessment assessCopy(const std::string& submission, const Settings& sheet) {
  const ScratchFolder scratch;
  const CopyName name = copyInto(scratch, submission);
  Settings settings = sheet;
  settings.folder = scratch.path();
  if (sheet.build) {
    if (const auto failure =
            runBuild(replaced(*sheet.build, "{}", name.safe), settings.folder, timeToBuild)) {
      return assessmentOf(*failure, settings);
    }
  }
  settings.command = withCopyCalled(name.safe, sheet.command);
  Grade grade = gradeOf(settings);

  // The replay is for the student's own machine.
  grade.settings.command = withCopyCalled(name.original, sheet.command);
  grade.settings.graderName = Settings().graderName;
  return assessmentOf(grade);
}

Assessment assessAsItIs(const std::string& submission, const Settings& sheet) {
  try {
    return assessCopy(submission, sheet);
  } catch (const std::runtime_error& error) {
    return assessmentOfError(error.what());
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
