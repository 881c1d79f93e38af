#include "grade/report/advice.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "console/typed.hpp"
#include "grade/report/offers.hpp"
#include "grade/report/search_so_far.hpp"
#include "grade/report/signs.hpp"
#include "grade/text/pattern.hpp"
#include "grade/text/quoting.hpp"

namespace guess::grade {
namespace {

constexpr std::string_view adviceToLooper =
    "It may loop for ever. If it is only slow, raise --timeout.\n";

bool seemsToLoop(const Remains& remains) {
  return remains.activity == Activity::Busy || remains.activity == Activity::Printing;
}

// For a bot that printed words, and so was probably written to talk to a person.
std::string pointerToPrompt(std::string_view printed) {
  const bool hasLetter = std::any_of(printed.begin(), printed.end(), [](char c) {
    return lowerCase(c) >= 'a' && lowerCase(c) <= 'z';
  });
  // The letters of some alphabets are not ASCII.
  if (!hasLetter && isPrintable(printed)) {
    return "";
  }
  return "If it talks to a person, give the words before each guess with --prompt.\n";
}

std::string adviceToBot(const Result& result) {
  const Remains& remains = result.story.remains;
  if (result.verdict == Verdict::NotANumber || result.verdict == Verdict::LineTooLong) {
    return pointerToPrompt(textOf(result.story.lastMove));
  }
  if (result.verdict != Verdict::NoGuessInTime) {
    return "";
  }
  if (seemsToLoop(remains)) {
    return std::string(adviceToLooper);
  }
  if (!remains.leftover.empty()) {
    return concat("It had printed ", quotation(remains.leftover), " without ending the line.\n",
                  "End each guess with a newline, and flush it.\n",
                  pointerToPrompt(remains.leftover));
  }
  if (result.guesses == 0) {
    return "It must print a guess before it reads, and flush it. If it is only slow to\n"
           "start, raise --timeout. If it talks to a person, grade it with --prompt.\n";
  }
  return "It may be reading too far: a reply is one line, and no more comes until the\n"
         "next guess. If it is only slow, raise --timeout.\n";
}

// For a talking program that gave up or stalled before its first guess.
std::string missingPrompt(const Story& story, const Talk& talk) {
  if (story.remains.log.lines().empty() && story.answers.empty()) {
    return story.remains.hasPrinted ? "It printed only empty lines.\n" : "It printed nothing.\n";
  }
  std::vector<std::string> prompts;
  for (const std::string& prompt : talk.prompts) {
    prompts.push_back(quotation(prompt) + (hasNumberMark(prompt) ? "" : " with a number after it"));
  }
  return concat("It had not printed ", joined(prompts, ",\nor "), ".\n");
}

// An option has a line to itself, so that it is easy to paste.
std::string pointerTo(const PromptOffer& offer, const Story& story) {
  if (!offer.isLikely) {
    return concat("If the number there is a guess, it needs:\n  ", offer.option, "\n");
  }
  return concat(story.turns.empty() ? "It may word its guess otherwise than it should"
                                    : "It may state a number that it should ask about",
                ", or it may need:\n  ", offer.option, "\n");
}

std::string adviceAtQuestion(const Result& result, const Settings& settings,
                             const std::optional<PromptOffer>& prompt) {
  const OpenQuestion& question = result.story.remains.openQuestion.value();
  std::string text = question.text.empty()
                         ? "It wanted a line of input, without asking for one.\n"
                         : wrapped(concat("It wanted input at ", quotation(question.text), ".\n"));
  const std::optional<std::string> answer = answerOffer(result, settings);
  if (answer && !(prompt && prompt->isLikely)) {
    text += concat(
        "It may ask what it should not, or it may need this, with its reply after the =:\n  ",
        *answer, "\n");
  }
  return text;
}

std::string adviceToTalker(const Result& result, const Settings& settings) {
  if (std::string sign = signOfMisreadTypo(result); !sign.empty()) {
    return sign;
  }
  if (std::string sign = signOfWrongReplies(result, settings); !sign.empty()) {
    return sign;
  }
  const Remains& remains = result.story.remains;
  const bool exitedEarly = result.verdict == Verdict::ExitedEarly;
  const bool stoppedEarly = exitedEarly || result.verdict == Verdict::NoGuessInTime;
  // A question did no harm to a program that still exited well.
  const bool exitedWell =
      result.verdict == Verdict::NoCount || result.verdict == Verdict::WrongCount;
  const bool stuckAtQuestion = remains.openQuestion && !exitedWell;
  std::optional<PromptOffer> prompt;
  if (exitedEarly || (stoppedEarly && stuckAtQuestion)) {
    prompt = promptOffer(result, settings);
  }

  std::string text;
  if (stoppedEarly && result.guesses == 0) {
    text = missingPrompt(result.story, settings.talk);
  }
  if (stuckAtQuestion) {
    text += adviceAtQuestion(result, settings, prompt);
  } else if (result.timedOut()) {
    text += seemsToLoop(remains)
                ? adviceToLooper
                : "It was not waiting for input. If it is only slow, raise --timeout.\n";
  }
  if (prompt) {
    text += pointerTo(*prompt, result.story);
  }
  return text;
}

std::string pointerToLoopEnd(const Result& result, const Settings& settings) {
  const bool leftLastNumber = result.story.lastMove == Move(Exited{0}) && result.guesses > 0 &&
                              result.verdict == Verdict::ExitedEarly &&
                              candidatesLeft(result, settings).count() == 1;
  return leftLastNumber ? "Its loop may end as soon as its two bounds are equal.\n" : "";
}

}  // namespace

std::string adviceOn(const Result& result, const Settings& settings) {
  if (result.passed()) {
    return "";
  }
  std::string advice =
      settings.solverTalks() ? adviceToTalker(result, settings) : adviceToBot(result);
  if (advice.empty()) {
    advice = signOfWrongRange(result, settings) + pointerToLoopEnd(result, settings);
  }
  return advice;
}

}  // namespace guess::grade
