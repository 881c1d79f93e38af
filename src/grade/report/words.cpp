#include "grade/report/words.hpp"

#include <cstring>
#include <string>

#include "common/protocol.hpp"
#include "console/line.hpp"
#include "console/strings.hpp"
#include "console/typed.hpp"
#include "grade/options/option_values.hpp"
#include "grade/text/readable.hpp"

namespace guess::grade {

Names namesOfStop(const Result& result, const Settings& settings) {
  const std::string time = inSeconds(settings.timeout()) + " s";
  const std::string when =
      result.found ? " after finding the number" : " before finding the number";
  const std::string stuck = result.found ? "never exited" : "no guess in time";
  const int number = result.stop.number;
  switch (result.stop.kind) {
    case Stop::Kind::Exited:
      return {number == 0 ? "ended too early" : concat("ended with status ", number),
              concat(result.found ? "a bad status" : "exited", when)};
    case Stop::Kind::Crashed:
      return {concat("crashed (", lowerCaseSingleSpaced(strsignal(number)), ")"), "crashed" + when};
    case Stop::Kind::Flooded:
      if (settings.programTalks()) {
        return {"printed on and on, without reading", stuck};
      }
      return {concat("printed a line of over ", lineLimit, " bytes"), "a line over the limit"};
    case Stop::Kind::Busy:
      return {concat("busy for ", time, ", as in an endless loop"), stuck};
    case Stop::Kind::Idle:
      return {concat(result.found ? "did not end" : "did not go on", " within ", time), stuck};
    default:
      return {result.found ? "kept asking questions" : "waited for input, with no guess", stuck};
  }
}

std::string replyFor(Hint hint, const Settings& settings) {
  if (!settings.programTalks()) {
    return std::string(protocolWord(hint));
  }
  return shortened(settings.talk.replies().to(hint), 10);
}

Names namesOf(const Result& result, const Settings& settings) {
  const bool talks = settings.programTalks();
  switch (result.verdict) {
    case Verdict::Passed:
      return {"passes", ""};
    case Verdict::OutOfTries:
      return {"more than " + counted(settings.tries(), "guess", "guesses"), "out of tries"};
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
      return {talks ? "named another number" : "printed more",
              concat(talks ? "asked again" : "output", " after finding the number")};
    case Verdict::NoCount:
      return {"did not print its count", "no count of the guesses"};
    case Verdict::WrongCount:
      return {"printed a wrong count", "a wrong count of the guesses"};
    default:
      return namesOfStop(result, settings);
  }
}

std::string kindOf(const Result& result, const Settings& settings) {
  const bool needsWhen =
      result.verdict == Verdict::BadEnd || result.verdict == Verdict::OutputAfter;
  return concat(needsWhen ? "after the right guess, " : "", namesOf(result, settings).plain);
}

}  // namespace guess::grade
