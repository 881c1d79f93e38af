// The part of a report that shows one game.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

#include "console/strings.hpp"
#include "guess/range.hpp"
#include "options/option_values.hpp"
#include "play/transcript.hpp"
#include "report/excerpt.hpp"
#include "report/parts.hpp"
#include "report/words.hpp"
#include "text/quoting.hpp"
#include "text/readable.hpp"

namespace guess::grade {
namespace {

std::string headingOf(const Result& result, Range range) {
  switch (result.game.kind) {
    case Game::Kind::Secret:
      return concat("The game with the secret ", result.secret);
    case Game::Kind::Typo:
      return concat("The game with the secret ", result.secret, ", and a typo as one reply");
    case Game::Kind::Again:
      return concat("The game with the secrets ", result.game.number, " and then ",
                    result.game.secondSecret(range), ", in its ",
                    result.isSecondRound ? "second" : "first", " round");
    case Game::Kind::Gap:
      return concat("A game in which the player cheats by thinking of ",
                    optionValueFor(result.game), ", so no whole number fits");
    default:
      return concat("A game whose replies fit the secret ", result.secret);
  }
}

std::string firstWastedTurnIn(const Result& result) {
  for (const RecordedTurn& turn : result.transcript.turns()) {
    if (turn.hasGuess() && !turn.guessFits) {
      return turn.text;
    }
  }
  return "";
}

std::string ownWords(const Result& result, const Settings& settings, std::size_t room) {
  if (!settings.programTalks()) {
    return excerptOf("Its last output", result.lastWords, Keep::Error, room);
  }
  if (result.verdict() == Verdict::NeverFound || result.verdict() == Verdict::TooSlow) {
    return excerptOf("With its first guess that did not fit, it printed", firstWastedTurnIn(result),
                     Keep::Error, room);
  }
  const std::string when = result.found() ? "After the right guess" : "At the end";
  const Keep keep = result.stop.kind == Stop::Kind::Flooded ? Keep::Start : Keep::Error;
  const std::string excerpt = excerptOf(when + ", it printed", result.lastWords, keep, room);
  return excerpt.empty() ? when + ", it printed no text.\n" : excerpt;
}

// What the name of the failure leaves out.
std::string detailOf(const Result& result, const Settings& settings) {
  switch (result.verdict()) {
    case Verdict::NeverFound:
      return concat(" It was still wrong at guess ", result.guesses(), ".");
    case Verdict::TooSlow:
      return concat(" The limit is ", settings.tries(), ".");
    case Verdict::MissedCheating:
      return concat(" It had to print ", quotation(settings.talk.accusations.front()), ".",
                    result.stop.waits()
                        ? ""
                        : " Instead: " + namesOf(Verdict::NoGuess, result, settings).plain + ".");
    case Verdict::NoCount:
    case Verdict::WrongCount:
    case Verdict::AmbiguousCount:
      return concat(" It made ", counted(result.guesses(), "guess", "guesses"), " in all.");
    default:
      return result.lastQuestion ? " It had waited for more input, and got " +
                                       readable(result.lastQuestion->reply) + "."
                                 : "";
  }
}

// A talking program's doubts have their own advice.
std::string adviceOnFailure(const Result& result, const Settings& settings) {
  const bool isBot = !settings.programTalks();
  if (isBot && result.verdict() == Verdict::NotANumber && result.guesses() == 0) {
    return "If it talks to a person, give the words before each guess with --prompt.\n";
  }
  if (result.stop.kind != Stop::Kind::Idle) {
    return "";
  }
  return concat(
      isBot && !result.found() ? "A bot must end each guess with a newline, and flush it.\n" : "",
      "If it only needs more time, raise --timeout.\n");
}

std::string linesOnDoubt(const Result& result, const Doubt& doubt, const Settings& settings,
                         std::size_t room) {
  const bool isAboutOpening = doubt.restsOnBothHints() || doubt.reason == Doubt::Reason::RightReply;
  const std::string words =
      isAboutOpening && result.stop.waits()
          ? excerptOf("At the start, it printed", result.transcript.opening(), Keep::Error, room)
          : ownWords(result, settings, room);
  return words + "The grader cannot tell whether your program is right.\n";
}

}  // namespace

std::string gameReport(const Result& result, const std::optional<Doubt>& doubt,
                       const Settings& settings, std::size_t room) {
  constexpr std::size_t mostRowsOfWords = 8;
  std::string text =
      concat("\n", headingOf(result, settings.range), ":\n", tableOf(result, settings, room));
  if (doubt) {
    return text + linesOnDoubt(result, *doubt, settings, room);
  }
  if (result.verdict() == Verdict::Unheard) {
    return text;
  }
  if (result.passed()) {
    return text + "Your program passes this game.\n";
  }
  text += ownWords(result, settings, std::min(room, mostRowsOfWords));
  text += concat("Your program failed: ", whatHappened(result.verdict(), result, settings), ".",
                 detailOf(result, settings), "\n");
  return text + adviceOnFailure(result, settings);
}

}  // namespace guess::grade
