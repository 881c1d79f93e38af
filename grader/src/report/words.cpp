#include "report/words.hpp"

#include <cstddef>
#include <cstring>
#include <string>

#include "common/protocol.hpp"
#include "console/line.hpp"
#include "console/strings.hpp"
#include "console/typed.hpp"
#include "options/option_values.hpp"
#include "text/quoting.hpp"
#include "text/readable.hpp"
#include "text/screen.hpp"

namespace guess::grade {
namespace {

Names namesOfStop(const Result& result, const Settings& settings) {
  const std::string time = inSeconds(settings.timeout()) + " s";
  const std::string when =
      result.found() ? " after finding the number" : " before finding the number";
  const std::string stuck = result.found() ? "never exited" : "no guess in time";
  const int number = result.stop.number;
  switch (result.stop.kind) {
    case Stop::Kind::Exited:
      return {number == 0 ? "ended too early" : concat("ended with status ", number),
              concat(result.found() ? "a bad status" : "exited", when)};
    case Stop::Kind::Crashed:
      return {concat("crashed (", lowerCaseSingleSpaced(strsignal(number)), ")"), "crashed" + when};
    case Stop::Kind::Flooded:
      if (settings.programTalks()) {
        return {"printed on and on, without reading", result.found() ? stuck : "endless output"};
      }
      return {concat("printed a line of over ", lineLimit, " bytes"), "a line over the limit"};
    case Stop::Kind::Busy:
      return {concat("busy for ", time, ", as in an endless loop"), stuck};
    case Stop::Kind::Idle:
      return {concat(result.found() ? "did not end" : "did not go on", " within ", time), stuck};
    default:
      if (result.found()) {
        return {"kept asking questions", stuck};
      }
      return {"waited for input, with no guess", "a question with no answer"};
  }
}

}  // namespace

std::string replyFor(Hint hint, const Settings& settings) {
  if (!settings.programTalks()) {
    return std::string(protocolWord(hint));
  }
  return shortened(settings.talk.replies().to(hint), 10);
}

Names namesOf(Verdict verdict, const Result& result, const Settings& settings) {
  const bool talks = settings.programTalks();
  switch (verdict) {
    case Verdict::Passed:
      return {"passes", ""};
    case Verdict::Unheard:
      return {"found", ""};
    case Verdict::NeverFound:
      return {"never found it", "out of tries"};
    case Verdict::TooSlow:
      return {concat("needed ", result.guesses(), " guesses"), "out of tries"};
    case Verdict::WrongNumber:
      return {"its last number was wrong", "a wrong last number"};
    case Verdict::NoSecondRound:
      return {"no second round began", "no second round"};
    case Verdict::LostItsPlace:
      return {"lost its place after the typo", "lost its place after a typo"};
    case Verdict::OutOfRange:
      return {"guessed outside the range", "a guess outside the range"};
    case Verdict::NotANumber:
      return {talks ? "a guess was no whole number" : "a line was no whole number",
              talks ? "a guess that is not a whole number" : "a line that is not a number"};
    case Verdict::MissedCheating:
      return {"did not notice cheating", "did not notice cheating"};
    case Verdict::FalseAccusation:
      return {"accused an honest player", "a false charge of cheating"};
    case Verdict::AskedAgain:
      return {"asked again after " + replyFor(Hint::Correct, settings),
              "asked again after finding the number"};
    case Verdict::OutputAfter:
      if (talks) {
        return {"named another number", "named another number after finding it"};
      }
      return {"printed more", "output after finding the number"};
    case Verdict::NoCount:
      return {"did not print its count", "no count of the guesses"};
    case Verdict::WrongCount:
      return {"printed a wrong count", "a wrong count of the guesses"};
    case Verdict::AmbiguousCount:
      return {"printed two numbers that may be its count", "an ambiguous count of the guesses"};
    default:
      return namesOfStop(result, settings);
  }
}

std::string whatHappened(Verdict verdict, const Result& result, const Settings& settings) {
  const bool needsWhen = verdict == Verdict::BadEnd || verdict == Verdict::OutputAfter ||
                         (verdict == Verdict::FalseAccusation && result.found());
  return concat(result.isSecondRound ? "in the second round, " : "",
                needsWhen ? "after the right guess, " : "",
                namesOf(verdict, result, settings).plain);
}

std::string withCauseIn(const std::string& output, const std::string& failure) {
  constexpr std::size_t longestCause = 200;
  const std::string cause = lineWithCause(shownText(output));
  return cause.empty() ? failure : concat(failure, ": ", quotation(cause, longestCause));
}

}  // namespace guess::grade
