#include "grade/report/explanation.hpp"

#include <cstring>
#include <string>
#include <string_view>
#include <variant>

#include "console/line.hpp"
#include "console/strings.hpp"
#include "grade/options/option_values.hpp"
#include "grade/report/first_mistake.hpp"
#include "grade/text/quoting.hpp"
#include "grade/text/readable.hpp"

namespace guess::grade {
namespace {

std::string_view whileItWas(const Result& result, const Settings& settings) {
  switch (result.story.remains.activity) {
    case Activity::Busy:
      return ", while it was busy";
    case Activity::WaitingForInput:
      return ", while it was waiting";
    case Activity::Printing:
      return ", while it was still printing";
    case Activity::Idle:
      break;
  }
  // Whether a bot reads cannot be seen.
  return settings.solverTalks() ? ", while it was idle" : ", while it was waiting";
}

// "status 3" or "signal 11 (Segmentation fault)".
std::string statusOf(const Move& end) {
  if (const auto* crash = std::get_if<Crashed>(&end)) {
    return concat("signal ", crash->signal, " (", strsignal(crash->signal), ")");
  }
  return concat("status ", std::get<Exited>(end).status);
}

// "crashed with signal 6 (Aborted)", for any move but a timeout.
std::string deedOf(const Move& move) {
  if (is<Exited>(move)) {
    return "exited with " + statusOf(move);
  }
  if (is<Crashed>(move)) {
    return "crashed with " + statusOf(move);
  }
  if (is<Accusation>(move)) {
    return "charged the grader with cheating";
  }
  if (is<Guess>(move)) {
    return "guessed " + shortened(textOf(move), quotationLength);
  }
  return "printed " + quotation(textOf(move));
}

std::string insteadOfAccusing(const Result& result, const Settings& settings) {
  if (result.timedOut()) {
    return concat("ran out of time", whileItWas(result, settings));
  }
  return deedOf(result.story.lastMove);
}

std::string explainExtraTurns(const ExtraTurns& extra) {
  switch (extra.end) {
    case ExtraTurns::End::Found:
      return concat("Played on, it finds it, but needs ", extra.turns.back().ordinal, ".\n");
    case ExtraTurns::End::Repeated:
      return concat("Played on, it gets no closer: it repeats ", extra.turns.back().guess, ".\n");
    case ExtraTurns::End::StillGuessing:
      return concat("Played on, it had still not found it at guess ", extra.turns.back().ordinal,
                    ".\n");
    case ExtraTurns::End::OtherMove:
      break;
  }
  if (is<Timeout>(extra.lastMove)) {
    return "Played on, it made no further guess in the short time that it got.\n";
  }
  return concat("Played on, it ", deedOf(extra.lastMove), ".\n");
}

std::string explainOutputAfter(const Result& result, const Settings& settings) {
  if (settings.solverTalks()) {
    return concat("It found the number, but then asked again, about ",
                  shortened(textOf(result.story.lastMove), quotationLength), ".\n");
  }
  return concat("It found the number, but then printed ", quotation(result.story.remains.leftover),
                ".\n");
}

std::string explainTimeout(const Result& result, const Settings& settings) {
  const std::string when = result.guesses == 0
                               ? "before any guess"
                               : "after " + counted(result.guesses, "guess", "guesses");
  return concat("Its time of ", inSeconds(settings.timeout), " s ran out ", when,
                whileItWas(result, settings), ".\n");
}

}  // namespace

std::string_view kindOf(Verdict verdict, const Settings& settings) {
  switch (verdict) {
    case Verdict::OutOfTries:
      return "out of tries";
    case Verdict::OutOfRange:
      return "a guess outside the range";
    case Verdict::NotANumber:
      return settings.solverTalks() ? "a guess that is not a whole number"
                                    : "a line that is not a number";
    case Verdict::LineTooLong:
      return "a line over the limit";
    case Verdict::NoGuessInTime:
      return "no guess in time";
    case Verdict::ExitedEarly:
      return "exited before finding the number";
    case Verdict::CrashedEarly:
      return "crashed before finding the number";
    case Verdict::MissedCheating:
      return "did not notice cheating";
    case Verdict::FalseAccusation:
      return "a false charge of cheating";
    case Verdict::BadStatusAfter:
      return "a bad status after finding the number";
    case Verdict::CrashedAfter:
      return "crashed after finding the number";
    case Verdict::OutputAfter:
      return settings.solverTalks() ? "asked again after finding the number"
                                    : "output after finding the number";
    case Verdict::NeverExited:
      return "never exited";
    case Verdict::NoCount:
      return "no count of the guesses";
    case Verdict::WrongCount:
      return "a wrong count of the guesses";
    case Verdict::Passed:
      break;
  }
  return "passed";
}

std::string explain(const Result& result, const Settings& settings) {
  const Move& lastMove = result.story.lastMove;
  const std::string culprit = textOf(lastMove);
  const std::string cheatText = quotation(settings.talk.cheat.value_or(""));
  switch (result.verdict) {
    case Verdict::OutOfTries:
      return concat("It did not find the number in ",
                    counted(settings.triesIn(result.game), "try", "tries"), ".\n",
                    result.story.extra ? explainExtraTurns(*result.story.extra) : "",
                    firstMistake(result, settings));
    case Verdict::OutOfRange:
      return concat("It guessed ", shortened(culprit, quotationLength),
                    ", which is outside the range ", settings.range, ".\n",
                    firstMistake(result, settings));
    case Verdict::NotANumber:
      return concat("It printed ", quotation(culprit), ", which is not a whole number.\n");
    case Verdict::LineTooLong:
      return concat("It printed a line of over ", lineLimit, " bytes: ", quotation(culprit), ".\n");
    case Verdict::NoGuessInTime:
      return explainTimeout(result, settings);
    case Verdict::ExitedEarly:
      return concat("It exited with ", statusOf(lastMove), " before it found the number.\n",
                    firstMistake(result, settings));
    case Verdict::CrashedEarly:
      return concat("It crashed with ", statusOf(lastMove), " before it found the number.\n");
    case Verdict::MissedCheating:
      return concat("No number was left, so it had to print ", cheatText, ".\nInstead it ",
                    insteadOfAccusing(result, settings), ".\n");
    case Verdict::FalseAccusation:
      return concat("It printed ", cheatText, ", although a number still fitted the replies.\n");
    case Verdict::BadStatusAfter:
      return concat("It found the number, but then exited with ", statusOf(lastMove), ", not 0.\n");
    case Verdict::CrashedAfter:
      return concat("It found the number, but then crashed with ", statusOf(lastMove), ".\n");
    case Verdict::OutputAfter:
      return explainOutputAfter(result, settings);
    case Verdict::NeverExited:
      return concat("It found the number, but did not exit within its ",
                    inSeconds(settings.timeout), " s", whileItWas(result, settings), ".\n");
    case Verdict::NoCount:
      return concat("It found the number, but did not then print ",
                    quotation(settings.talk.count.value_or("")), ".\n");
    case Verdict::WrongCount:
      return concat("It found the number in ", counted(result.guesses, "guess", "guesses"),
                    ", the right one included, but it counted ",
                    shortened(culprit, quotationLength), ".\n");
    case Verdict::Passed:
      break;
  }
  if (result.game.kind == Game::Kind::Cheating) {
    return "No number was left, and it noticed.\n";
  }
  return "It found the number, and exited with status 0.\n";
}

}  // namespace guess::grade
