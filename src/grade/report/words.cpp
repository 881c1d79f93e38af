#include "grade/report/words.hpp"

#include <cstring>
#include <string>

#include "common/protocol.hpp"
#include "console/line.hpp"
#include "console/strings.hpp"
#include "console/typed.hpp"
#include "grade/options/option_values.hpp"
#include "grade/text/quoting.hpp"
#include "grade/text/readable.hpp"

namespace guess::grade {
namespace {

std::string stopInWords(const Result& result, const Settings& settings) {
  const std::string time = inSeconds(settings.timeout()) + " s";
  const int number = result.stop.number;
  switch (result.stop.kind) {
    case Stop::Kind::Exited:
      return number == 0 ? "ended too early" : concat("ended with status ", number);
    case Stop::Kind::Crashed:
      return concat("crashed (", lowerCaseSingleSpaced(strsignal(number)), ")");
    case Stop::Kind::Flooded:
      return settings.programTalks() ? "printed on and on, without reading"
                                     : concat("printed a line of over ", lineLimit, " bytes");
    case Stop::Kind::Busy:
      return concat("busy for ", time, ", as in an endless loop");
    case Stop::Kind::Idle:
      return concat(result.found ? "did not end" : "did not go on", " within ", time);
    case Stop::Kind::Unanswered:
      return "waited for input, with no guess";
    case Stop::Kind::Waits:
      break;
  }
  return "kept asking questions";
}

std::string endingOfSlowGame(const Result& result, const Settings& settings) {
  const std::string rule =
      concat(counted(settings.tries(), "guess is", "guesses are"), " allowed",
             result.game.kind == Game::Kind::Typo ? ", and one for the typo" : "");
  if (result.steps.back().turn.hint == Hint::Correct) {
    return concat("Your program needed ", result.guesses(), " guesses. Only ", rule, ".\n");
  }
  return concat("Your program was still wrong at guess ", result.guesses(), ". Only ", rule, ".\n");
}

std::string endingOfPass(const Result& result) {
  if (!result.game.hasCheating()) {
    return "Your program found the number, and ended with status 0.\n";
  }
  return result.steps.back().hintWasGiven()
             ? "No number fits the replies, and your program said so.\n"
             : "Your program stated the last number, and did not ask.\n";
}

}  // namespace

std::string replyFor(Hint hint, const Settings& settings) {
  if (!settings.programTalks()) {
    return std::string(protocolWord(hint));
  }
  return shortened(settings.talk.replies().to(hint), 10);
}

std::string outcomeOf(const Result& result, const Settings& settings) {
  switch (result.verdict) {
    case Verdict::OutOfTries:
      return "more than " + counted(settings.tries(), "guess", "guesses");
    case Verdict::OutOfRange:
      return "guessed outside the range";
    case Verdict::NotANumber:
      return settings.programTalks() ? "a guess was no whole number" : "a line was no number";
    case Verdict::NoGuess:
    case Verdict::BadEnd:
      return stopInWords(result, settings);
    case Verdict::MissedCheating:
      return "did not notice cheating";
    case Verdict::FalseAccusation:
      return "accused an honest player";
    case Verdict::AskedAgain:
      return "asked again after " + replyFor(Hint::Correct, settings);
    case Verdict::OutputAfter:
      return settings.programTalks() ? "named another number" : "printed more";
    case Verdict::NoCount:
      return "did not print its count";
    case Verdict::WrongCount:
      return "printed a wrong count";
    case Verdict::Passed:
      break;
  }
  return "passes";
}

std::string kindOf(const Result& result, const Settings& settings) {
  const bool needsWhen =
      result.verdict == Verdict::BadEnd || result.verdict == Verdict::OutputAfter;
  return concat(needsWhen ? "after the right guess, " : "", outcomeOf(result, settings));
}

std::string endingOf(const Result& result, const Settings& settings) {
  const Talk& talk = settings.talk;
  const std::string culprit = quotation(result.culprit);
  std::string ending = concat("How it ended: ", kindOf(result, settings), ".\n");
  switch (result.verdict) {
    case Verdict::Passed:
      return endingOfPass(result);
    case Verdict::OutOfTries:
      return endingOfSlowGame(result, settings);
    case Verdict::OutOfRange:
      return concat("Your program guessed ", shortened(result.culprit, 24),
                    ", which is outside the range ", settings.range, ".\n");
    case Verdict::NotANumber:
      return concat("Your program printed ", culprit, ", which is no whole number.\n");
    case Verdict::MissedCheating:
      return concat(
          "No number fits the replies, but your program did not print ",
          quotation(talk.cheat.value()), ".\n",
          result.stop.waits() ? "" : "How it ended: " + stopInWords(result, settings) + ".\n");
    case Verdict::FalseAccusation:
      return concat("Your program printed ", quotation(talk.cheat.value()),
                    ", although a number fits the replies.\n");
    case Verdict::NoCount:
      return concat("After the right guess, your program did not print ",
                    quotation(talk.count.value()), ".\n");
    case Verdict::WrongCount:
      return concat("Your program made ", counted(result.guesses(), "guess", "guesses"),
                    ", the right one included, but it counted ", shortened(result.culprit, 24),
                    ".\n");
    default:
      break;
  }
  if (result.refusedQuestion && result.stop.hasEnded()) {
    return "It still waited for input, and got n, and after that the end of input.\n" + ending;
  }
  if (!settings.programTalks() && !result.culprit.empty()) {
    return concat("The last line of its output was ", culprit, ".\n", ending);
  }
  return ending;
}

}  // namespace guess::grade
