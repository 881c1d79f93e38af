#include "grade/report/explanation.hpp"

#include <cstddef>
#include <string>
#include <string_view>

#include "console/line.hpp"
#include "console/strings.hpp"
#include "grade/option_values.hpp"
#include "grade/report/first_mistake.hpp"
#include "grade/report/quoting.hpp"

namespace guess::grade {
namespace {

constexpr std::size_t quotationWidth = 32;

std::string quotation(std::string_view bytes) {
  return concat("\"", shortened(trimmed(bytes), quotationWidth), "\"");
}

std::string_view whileItWas(Activity activity) {
  if (activity == Activity::Unknown) {
    return "";
  }
  return activity == Activity::Busy ? ", while it was busy" : ", while it was waiting";
}

std::string adviceOnTimeout(const Result& result) {
  const Story& story = result.story;
  if (story.activity == Activity::Busy) {
    return "It may loop for ever. If it is only slow, allow more with --timeout.\n";
  }
  if (!story.leftover.empty()) {
    return concat("It had printed ", quotation(story.leftover), " without ending the line.\n",
                  "End each guess with a newline, and flush it.\n");
  }
  if (result.guesses == 0) {
    return "It must print a guess before it reads, and flush it.\n"
           "If it is only slow to start, allow more with --timeout.\n";
  }
  return "It may be reading too far: a reply is one line, and no more comes until the\n"
         "next guess. If it is only slow, allow more with --timeout.\n";
}

std::string explainTimeout(const Result& result, const Settings& settings) {
  const std::string when = result.guesses == 0
                               ? "before any guess"
                               : "after " + counted(result.guesses, "guess", "guesses");
  return concat("Its time of ", inSeconds(settings.timeout), " s ran out ", when,
                whileItWas(result.story.activity), ".\n", adviceOnTimeout(result));
}

}  // namespace

std::string_view kindOf(Verdict verdict) {
  switch (verdict) {
    case Verdict::OutOfTries:
      return "out of tries";
    case Verdict::OutOfRange:
      return "a guess outside the range";
    case Verdict::NotANumber:
      return "a line that is not a number";
    case Verdict::LineTooLong:
      return "a line over the limit";
    case Verdict::NoGuessInTime:
      return "no guess in time";
    case Verdict::ExitedEarly:
      return "exited before finding the number";
    case Verdict::CrashedEarly:
      return "crashed before finding the number";
    case Verdict::BadStatusAfter:
      return "a bad status after finding the number";
    case Verdict::CrashedAfter:
      return "crashed after finding the number";
    case Verdict::OutputAfter:
      return "output after finding the number";
    case Verdict::NeverExited:
      return "never exited";
    case Verdict::Passed:
      break;
  }
  return "passed";
}

std::string explain(const Result& result, const Settings& settings) {
  const std::string& culprit = result.story.culprit;
  switch (result.verdict) {
    case Verdict::OutOfTries:
      return concat("It did not find the number in ", counted(settings.tries(), "try", "tries"),
                    ".\n", firstMistake(result, settings));
    case Verdict::OutOfRange:
      return concat("It guessed ", shortened(culprit, quotationWidth),
                    ", which is outside the range ", settings.range, ".\n",
                    firstMistake(result, settings));
    case Verdict::NotANumber:
      return concat("It printed ", quotation(culprit), ", which is not a whole number.\n");
    case Verdict::LineTooLong:
      return concat("It printed a line of over ", lineLimit, " bytes: ", quotation(culprit), ".\n");
    case Verdict::NoGuessInTime:
      return explainTimeout(result, settings);
    case Verdict::ExitedEarly:
      return concat("It exited with ", culprit, " before it found the number.\n",
                    firstMistake(result, settings));
    case Verdict::CrashedEarly:
      return concat("It crashed with ", culprit, " before it found the number.\n");
    case Verdict::BadStatusAfter:
      return concat("It found the number, but then exited with ", culprit, ", not 0.\n");
    case Verdict::CrashedAfter:
      return concat("It found the number, but then crashed with ", culprit, ".\n");
    case Verdict::OutputAfter:
      return concat("It found the number, but then printed ", quotation(result.story.leftover),
                    ".\n");
    case Verdict::NeverExited:
      return concat("It found the number, but did not exit within its ",
                    inSeconds(settings.timeout), " s", whileItWas(result.story.activity), ".\n");
    case Verdict::Passed:
      break;
  }
  return "It found the number, and exited with status 0.\n";
}

}  // namespace guess::grade
