#include "class/student.hpp"

#include <chrono>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "class/preparation.hpp"
#include "console/strings.hpp"
#include "judge/grade.hpp"
#include "options/own_options.hpp"
#include "os/scratch_folder.hpp"
#include "report/remark.hpp"
#include "text/quoting.hpp"

namespace guess::grade {
namespace {

using namespace std::chrono_literals;

constexpr Duration timeToBuild = 60s;
constexpr int mostFoldersDeep = 4;

struct Student {
  Settings settings;
  std::string forOption;
};

std::vector<std::string> withCopyCalled(const std::string& name, std::vector<std::string> command) {
  for (std::string& word : command) {
    word = replaced(word, "{}", name);
  }
  return command;
}

// The replay is for the student's own machine, where the file has its own name. But only the safe
// name can stand in a build, whatever quotes are around the {}.
void adaptForReplay(Settings& settings, const Student& student, const CopyName& name) {
  const bool buildNamesFile = settings.build != student.settings.build;
  if (!buildNamesFile) {
    settings.command = withCopyCalled(name.original, student.settings.command);
  } else if (name.original != name.safe) {
    settings.build =
        concat(quotedForShell({"cp", name.original, name.safe}), " || exit; ", *settings.build);
  }
  settings.graderName = Settings().graderName;
}

Assessment assessCopy(const std::string& submission, const Student& student) {
  const ScratchFolder scratch;
  const CopyName name = copyInto(scratch, submission);
  Settings settings = student.settings;
  settings.folder = scratch.path();
  settings.command = withCopyCalled(name.safe, settings.command);
  if (settings.build) {
    settings.build = replaced(*settings.build, "{}", name.safe);
    if (const auto failure = runBuild(*settings.build, settings.folder, timeToBuild)) {
      return assessmentOf(*failure, settings);
    }
  }
  // A second build, unlike a copy of the first, also gives the files their owners and their links.
  ScratchFolder::State built = scratch.state();
  const auto restoreFolder = [&] {
    if (scratch.state() == built) {
      return;
    }
    scratch.clear();
    static_cast<void>(copyInto(scratch, submission));
    if (settings.build && runBuild(*settings.build, settings.folder, timeToBuild)) {
      throw NotGradable("the build failed when it was run a second time");
    }
    built = scratch.state();
  };
  Grade grade = gradeOf(settings, {.restoreFolder = restoreFolder});
  adaptForReplay(grade.settings, student, name);
  return assessmentOf(grade, student.forOption);
}

Assessment assessAsItIs(const std::string& submission, const Student& student) {
  try {
    return assessCopy(submission, student);
  } catch (const std::runtime_error& error) {
    return assessmentOfError(error.what());
  }
}

// A student may have handed in the folder where the sheet asks for what is in it.
Assessment assessAtDepth(int depth, const std::string& submission, const Student& student) {
  Assessment outside = assessAsItIs(submission, student);
  const std::optional<std::filesystem::path> folder = onlyFolderIn(submission);
  if (outside.hasStarted || !folder || depth == mostFoldersDeep) {
    return outside;
  }
  Assessment inside = assessAtDepth(depth + 1, *folder, student);
  const std::string name = quotation(folder->filename().native());
  const std::string innerCauses = onOneLine(inside.note);
  if (inside.note.empty()) {
    inside.note.push_back({"inside " + name});
  } else {
    inside.note.front().text.insert(0, concat("inside ", name, ": "));
  }
  if (inside.hasStarted) {
    return inside;
  }
  // Either may be the real cause, since a sheet may ask for src/guess.py.
  if (innerCauses != onOneLine(outside.note)) {
    outside.note.insert(outside.note.end(), inside.note.begin(), inside.note.end());
    outside.report += concat("\nIt was also tried inside ", name, ":\n", inside.report);
  }
  return outside;
}

}  // namespace

Assessment assess(const std::string& submission, const Settings& sheet) {
  const Student student{settingsFor(submission, sheet), optionToPick(submission, sheet)};
  return assessAtDepth(0, submission, student);
}

}  // namespace guess::grade
