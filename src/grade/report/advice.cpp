#include "grade/report/advice.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "console/strings.hpp"
#include "console/typed.hpp"
#include "grade/pattern.hpp"
#include "grade/report/quoting.hpp"
#include "guess/guess_game.hpp"
#include "guess/round.hpp"

namespace guess::grade {
namespace {

constexpr std::string_view adviceToBusySolver =
    "It may loop for ever. If it is only slow, raise --timeout.\n";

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
  if (remains.activity == Activity::Busy) {
    return std::string(adviceToBusySolver);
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

std::string pointerToReplies(const Talk& talk) {
  return concat("It may want other --replies than ", quotation(talk.replies().list()),
                talk.takesTwoSteps() ? ", or another HIGH|LOW in --answer.\n" : ".\n");
}

// For a talking program that gave up or stalled before its first guess.
std::string missingPrompt(const Result& result, const Talk& talk) {
  const Remains& remains = result.story.remains;
  if (remains.log.lines().empty() && result.story.answers.empty()) {
    return "It printed nothing.\n";
  }
  std::vector<std::string> prompts;
  for (const std::string& prompt : talk.prompts) {
    prompts.push_back(quotation(prompt) + (hasNumberMark(prompt) ? "" : " with a number after it"));
  }
  return concat("It never printed ", joined(prompts, ",\nor "), ".\n");
}

// What shows that a reply did not mean to the program what it means to us. Empty if nothing does.
std::string signOfWrongReplies(const Result& result, const Settings& settings) {
  const std::vector<Turn>& turns = result.story.turns;
  const Move& lastMove = result.story.lastMove;
  const Remains& remains = result.story.remains;
  if (turns.size() >= 2 && settings.lies == 0) {
    const Hint sideOfSecond = GuessGame(turns[1].guess).evaluate(turns[0].guess);
    if (turns[1].guess == turns[0].guess) {
      return "It made its first guess again.\n";
    }
    if (sideOfSecond != turns[0].hint) {
      return "Its second guess is on the wrong side of its first.\n";
    }
  }
  if (const std::optional<OpenQuestion>& question = remains.openQuestion) {
    const bool onlyNamedNumberAgain =
        result.verdict == Verdict::OutputAfter && question->text.empty();
    const bool hadReply = !turns.empty();
    return hadReply && (question->isRepeat || onlyNamedNumberAgain) ? "It repeated its question.\n"
                                                                    : "";
  }
  // A program that starts over, or has been answered since, may well have understood.
  if (result.verdict == Verdict::OutputAfter && is<Guess>(lastMove)) {
    const bool startsOver = std::get<Guess>(lastMove).number == turns.front().guess;
    const bool wasAnswered =
        !result.story.answers.empty() && result.story.answers.back().afterGuess == result.guesses;
    return startsOver || wasAnswered ? "" : "It went on as if that guess had been wrong.\n";
  }
  return "";
}

std::string pointerToAnswer(const OpenQuestion& question) {
  if (question.text.empty()) {
    return "It wanted a line of input, without asking for one.\n";
  }
  return concat("It wanted input at ", quotation(question.text), ".\n",
                "If that is no guess, give it a reply with --answer 'TEXT=REPLY'.\n");
}

std::string adviceToTalker(const Result& result, const Settings& settings) {
  const Remains& remains = result.story.remains;
  const bool ranOutOfTime = result.verdict == Verdict::NoGuessInTime;
  std::string text;
  if (result.guesses == 0 && (ranOutOfTime || result.verdict == Verdict::ExitedEarly)) {
    text = missingPrompt(result, settings.talk);
  }
  if (const std::string sign = signOfWrongReplies(result, settings); !sign.empty()) {
    return sign + pointerToReplies(settings.talk);
  }
  // It did no harm to a program that still exited well.
  const bool exitedWell =
      result.verdict == Verdict::NoCount || result.verdict == Verdict::WrongCount;
  if (remains.openQuestion && !exitedWell) {
    return text + pointerToAnswer(*remains.openQuestion);
  }
  if (result.timedOut()) {
    return concat(text,
                  remains.activity == Activity::Busy
                      ? adviceToBusySolver
                      : "It was not reading its input. If it is only slow, raise --timeout.\n");
  }
  return text;
}

}  // namespace

std::string adviceOn(const Result& result, const Settings& settings) {
  if (result.passed()) {
    return "";
  }
  return settings.solverTalks() ? adviceToTalker(result, settings) : adviceToBot(result);
}

}  // namespace guess::grade
