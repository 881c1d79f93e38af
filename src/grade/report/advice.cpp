#include "grade/report/advice.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "console/typed.hpp"
#include "grade/report/quoting.hpp"

namespace guess::grade {
namespace {

std::string adviceToWaitingTalker(const Result& result, const Settings& settings) {
  if (result.guesses == 0) {
    return missingPrompt(result, settings) +
           "Nothing is typed before a guess. If it is only slow to start, raise --timeout.\n";
  }
  return pointerToReplies(settings) +
         "It must ask each time with the same prompt. If it is only slow, raise --timeout.\n";
}

std::string adviceToWaitingBot(const Result& result, const Settings& settings) {
  const std::string& leftover = result.story.remains.leftover;
  if (!leftover.empty()) {
    return concat("It had printed ", quotation(leftover), " without ending the line.\n",
                  "End each guess with a newline, and flush it.\n",
                  pointerToPrompt(leftover, settings));
  }
  if (result.guesses == 0) {
    return "It must print a guess before it reads, and flush it. If it is only slow to\n"
           "start, raise --timeout. If it talks to a person, grade it with --prompt.\n";
  }
  return "It may be reading too far: a reply is one line, and no more comes until the\n"
         "next guess. If it is only slow, raise --timeout.\n";
}

}  // namespace

std::string pointerToPrompt(std::string_view printed, const Settings& settings) {
  const bool hasLetter = std::any_of(printed.begin(), printed.end(), [](char c) {
    return lowerCase(c) >= 'a' && lowerCase(c) <= 'z';
  });
  // The letters of some alphabets are not ASCII.
  if (settings.solverTalks() || (!hasLetter && isPrintable(printed))) {
    return "";
  }
  return "If it talks to a person, give the words before each guess with --prompt.\n";
}

std::string pointerToReplies(const Settings& settings) {
  return concat("It may want other --replies than ", quotation(settings.talk.replies().list()),
                ".\n");
}

std::string missingPrompt(const Result& result, const Settings& settings) {
  if (!settings.solverTalks() || result.guesses > 0) {
    return "";
  }
  if (result.story.remains.log.lines().empty() && result.story.remains.answers.empty()) {
    return "It printed nothing.\n";
  }
  std::vector<std::string> prompts;
  for (const std::string& prompt : settings.talk.prompts) {
    const bool hasMark = prompt.find(numberMark) != std::string::npos;
    prompts.push_back(quotation(prompt) + (hasMark ? "" : " with a number after it"));
  }
  return concat("It never printed ", joined(prompts, ",\nor "), ".\n");
}

std::string adviceOnTimeout(const Result& result, const Settings& settings) {
  if (result.story.remains.wasBusy) {
    return missingPrompt(result, settings) +
           "It may loop for ever. If it is only slow, raise --timeout.\n";
  }
  if (settings.solverTalks()) {
    return adviceToWaitingTalker(result, settings);
  }
  return adviceToWaitingBot(result, settings);
}

}  // namespace guess::grade
