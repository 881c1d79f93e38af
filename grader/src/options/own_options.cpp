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
  for (Answer answer : own.answers) {
    std::erase_if(talk.answers, [&answer](const Answer& earlier) {
      return patternOf(earlier.question) == patternOf(answer.question);
    });
    answer.isOwn = true;
    talk.answers.push_back(answer);
  }
}

OwnOptions allGivenFor(const std::string& submission, const Settings& sheet) {
  OwnOptions all;
  for (const OwnOptions& own : sheet.ownOptions) {
    if (pickedBy(own.picker, sheet).contains(submission)) {
      addTo(all.talk, own.talk);
      all.timeout = own.timeout ? own.timeout : all.timeout;
    }
  }
  return all;
}

std::string listOf(const std::set<std::string>& paths) {
  std::vector<std::string> names;
  names.reserve(paths.size());
  for (const std::string& path : paths) {
    names.push_back(concat("\"", readable(path), "\""));
  }
  return joined(names, ", ");
}

}  // namespace

void checkOwnOptions(const Settings& sheet) {
  for (const OwnOptions& own : sheet.ownOptions) {
    const std::string option = concat("--for \"", readable(own.picker), "\"");
    const std::set<std::string> picked = pickedBy(own.picker, sheet);
    if (sheet.submissions.empty()) {
      throw UsageError("--for needs --class");
    }
    if (picked.empty()) {
      throw UsageError(concat(option, " is in none of the paths: ",
                              listOf({sheet.submissions.begin(), sheet.submissions.end()})));
    }
    if (picked.size() > 1) {
      throw UsageError(concat(option, " is in several paths: ", listOf(picked)));
    }
    try {
      refuseConflicts(settingsFor(*picked.begin(), sheet));
    } catch (const UsageError& error) {
      throw UsageError(concat("with ", option, ", ", error.what()));
    }
  }
}

Settings settingsFor(const std::string& submission, const Settings& sheet) {
  const OwnOptions own = allGivenFor(submission, sheet);
  Settings settings = sheet;
  addTo(settings.talk, own.talk);
  if (own.timeout) {
    settings.givenTimeout = own.timeout;
  }
  return settings;
}

std::string optionsGivenFor(const std::string& submission, const Settings& sheet) {
  const OwnOptions own = allGivenFor(submission, sheet);
  return quotedForShell(optionsOfDialogue(own.talk, own.timeout));
}

std::string optionToPick(const std::string& submission, const Settings& sheet) {
  const std::string name = std::filesystem::path(submission).filename();
  const bool nameIsEnough = !name.empty() && pickedBy(name, sheet) == std::set{submission};
  return "--for " + quotedForShell(nameIsEnough ? name : submission);
}

}  // namespace guess::grade
