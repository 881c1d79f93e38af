#include "options/own_options.hpp"

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "common/arguments.hpp"
#include "console/strings.hpp"
#include "options/option_values.hpp"
#include "options/talk.hpp"
#include "text/pattern.hpp"
#include "text/quoting.hpp"
#include "text/readable.hpp"

namespace guess::grade {
namespace {

// A whole path picks only itself, or submission_2 could never be told from submission_20.
std::set<std::string> pickedBy(const std::string& picker, const Settings& sheet) {
  std::set<std::string> picked;
  for (const std::string& path : sheet.submissions) {
    if (path == picker) {
      return {path};
    }
    if (path.find(picker) != std::string::npos) {
      picked.insert(path);
    }
  }
  return picked;
}

void addTo(Talk& talk, const Talk& own) {
  talk.prompts.insert(talk.prompts.end(), own.prompts.begin(), own.prompts.end());
  talk.counts.insert(talk.counts.end(), own.counts.begin(), own.counts.end());
  talk.accusations.insert(talk.accusations.end(), own.accusations.begin(), own.accusations.end());
  if (own.givenReplies) {
    talk.givenReplies = own.givenReplies;
  }
  if (own.again) {
    talk.again = own.again;
  }
  for (Answer answer : own.answers) {
    std::erase_if(talk.answers, [&answer](const Answer& earlier) {
      return patternOf(earlier.question) == patternOf(answer.question);
    });
    answer.isOwn = true;
    talk.answers.push_back(answer);
  }
}

Settings withOwnOptions(Settings settings, const std::vector<OwnOptions>& given) {
  for (const OwnOptions& own : given) {
    addTo(settings.talk, own.talk);
    addTo(settings.own.talk, own.talk);
    settings.own.isStrict = settings.own.isStrict || own.isStrict;
    if (own.timeout) {
      settings.givenTimeout = own.timeout;
      settings.own.timeout = own.timeout;
    }
  }
  return settings;
}

std::string listOf(const std::set<std::string>& paths) {
  std::vector<std::string> names;
  names.reserve(paths.size());
  for (const std::string& path : paths) {
    names.push_back(concat("\"", readable(path), "\""));
  }
  return joined(names, ", ");
}

std::string asGiven(const OwnOptions& own) {
  return concat("--for \"", readable(own.picker), "\"");
}

void checkPickInClass(const OwnOptions& own, const Settings& sheet) {
  const std::set<std::string> picked = pickedBy(own.picker, sheet);
  if (picked.empty()) {
    throw UsageError(concat(asGiven(own), " is in none of the paths: ",
                            listOf({sheet.submissions.begin(), sheet.submissions.end()})));
  }
  if (picked.size() > 1) {
    throw UsageError(concat(asGiven(own), " is in several paths: ", listOf(picked)));
  }
  try {
    refuseConflicts(settingsFor(*picked.begin(), sheet));
  } catch (const UsageError& error) {
    throw UsageError(concat("with ", asGiven(own), ", ", error.what()));
  }
}

}  // namespace

void checkOwnOptions(const Settings& sheet) {
  if (sheet.own.isStrict && !sheet.submissions.empty()) {
    throw UsageError(
        "--strict for a whole class would fail each right program that has words of its own, so "
        "put it after the --for of a student whose dialogue you have checked");
  }
  for (const OwnOptions& own : sheet.ownOptions) {
    if (!sheet.submissions.empty()) {
      checkPickInClass(own, sheet);
    } else if (joined(sheet.command, " ").find(own.picker) == std::string::npos) {
      throw UsageError(concat(asGiven(own), " needs --class, or must be part of the command"));
    }
    if (writtenOut(own).empty()) {
      throw UsageError(
          concat(asGiven(own),
                 " needs an option of its own after it: --prompt, "
                 "--replies, --answer, --count, --cheat, --again, --timeout or --strict"));
    }
    if (own.talk.again && !sheet.talk.again) {
      throw UsageError(concat(
          "--again after ", asGiven(own),
          " is only that student's reply, and needs an --again for the class before any --for"));
    }
  }
}

Settings settingsFor(const std::string& submission, const Settings& sheet) {
  std::vector<OwnOptions> given = sheet.ownOptions;
  std::erase_if(given, [&](const OwnOptions& own) {
    return !pickedBy(own.picker, sheet).contains(submission);
  });
  return withOwnOptions(sheet, given);
}

Settings settingsOfLoneProgram(const Settings& sheet) {
  return withOwnOptions(sheet, sheet.ownOptions);
}

std::string writtenOut(const OwnOptions& own) {
  std::vector<std::string> words = optionsOfDialogue(own.talk, own.timeout);
  if (own.talk.again) {
    words.insert(words.end(), {"--again", *own.talk.again});
  }
  if (own.isStrict) {
    words.emplace_back("--strict");
  }
  return quotedForShell(words);
}

std::string optionToPick(const std::string& submission, const Settings& sheet) {
  const std::string name = std::filesystem::path(submission).filename();
  const bool nameIsEnough = !name.empty() && pickedBy(name, sheet) == std::set{submission};
  return "--for " + quotedForShell(nameIsEnough ? name : submission);
}

// In "python3 -u ann.py --quiet", the word that says most about the student is ann.py.
std::string optionToPickCommand(const std::vector<std::string>& command) {
  std::string picker = command.front();
  for (const std::filesystem::path word : command) {
    if (word.has_extension() && !word.native().starts_with('-')) {
      picker = word.filename();
    }
  }
  return "--for " + quotedForShell(picker);
}

}  // namespace guess::grade
