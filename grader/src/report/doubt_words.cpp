#include "report/doubt_words.hpp"

#include <string>
#include <string_view>

#include "console/strings.hpp"
#include "judge/offers.hpp"
#include "options/option_values.hpp"
#include "options/talk.hpp"
#include "play/reading.hpp"
#include "play/result.hpp"
#include "play/transcript.hpp"
#include "report/words.hpp"
#include "text/pattern.hpp"
#include "text/quoting.hpp"
#include "text/readable.hpp"
#include "text/screen.hpp"

namespace guess::grade {
namespace {

using Reason = Doubt::Reason;

// From the line of its first guess on, since the replies may be named below that.
std::string firstQuestionIn(const Result& game, const Talk& talk) {
  const std::string opening = game.transcript.opening();
  const Mention guess = readTurn(opening, talk).guess.value_or(Mention());
  return quotedQuestion(opening.substr(opening.rfind('\n', guess.place.start) + 1));
}

std::string lineReadBy(const std::string& prompt, const Result& game) {
  std::string found;
  for (const RecordedTurn& turn : game.transcript.turns()) {
    for (const std::string_view line : filledLines(turn.text)) {
      if (!matchesOf(patternOfPrompt(prompt), line).empty()) {
        found = line;
      }
    }
  }
  return found;
}

std::string whatWasSeen(const Doubt& doubt, const Settings& settings) {
  const Result& game = *doubt.game;
  const Replies replies = settings.talk.replies();
  const std::string asks = concat("it asks ", firstQuestionIn(game, settings.talk), ", and ");
  const std::string line = lastLine(game.lastWords);
  const LastQuestion last = game.lastQuestion.value_or(LastQuestion());
  switch (doubt.reason) {
    case Reason::Hints:
      return concat(asks, "may not take ", readable(replies.tooHigh), " and ",
                    readable(replies.tooLow));
    case Reason::Direction:
      return asks + "each hint sends it the wrong way";
    case Reason::RightReply:
      return concat(asks, "may not take ", readable(replies.right), " for a right guess");
    case Reason::Example:
      return concat("its first guess, ", game.steps.front().move.guess, ", may be only an example");
    case Reason::SecondQuestion:
      return concat("it may take other replies at ", quotedQuestion(doubt.offers.front().words));
    case Reason::UnknownQuestion:
      return "it waits at an unknown question: " + quotedQuestion(game.transcript.lastQuestion());
    case Reason::RefusedAnswer:
      return "no guess was seen after an answer that it may not take";
    case Reason::BareEnter:
      return concat("a bare Enter at ", quotedQuestion(doubt.offers.front().words),
                    " may have chosen another range, or a slow mode");
    case Reason::LastQuestion:
    case Reason::AgainReply:
      return concat("after the right guess it waits at ", quotedQuestion(last.words),
                    ", and may not take ",
                    last.reply.empty() ? "a bare Enter" : quotation(last.reply));
    case Reason::AskedOrStated:
      return concat("it may have asked its last number or stated it, before ",
                    quotedQuestion(last.words));
    case Reason::UnknownWords:
      if (!doubt.offers.empty()) {
        return concat("with the secret ", game.secret, ", it prints ",
                      quotedQuestion(lineReadBy(doubt.offers.front().words, game)));
      }
      return line.empty() ? "it prints nothing"
                          : "no guess was seen, and its last line is " + quotedQuestion(line);
    case Reason::StrayPrompt:
      return concat("its prompt ", quotation(doubt.prompt),
                    " reads a number that is ruled out, in ",
                    quotedQuestion(lineReadBy(doubt.prompt, game)),
                    ". If that is no guess, take the prompt out");
    case Reason::Accusation:
      return concat("it prints ", quotation(doubt.offers.front().words),
                    " only when no number fits");
    case Reason::Count:
      return concat(
          "after ", counted(game.guesses(), "guess", "guesses"),
          ", it prints several numbers that may be its count: ", quotedQuestion(game.lastWords));
    case Reason::Asleep:
      return concat("it was asleep when its ", inSeconds(settings.timeout()), " s ran out");
    case Reason::ToldSecret:
      return "it seems to take an --answer for the secret: that kind cannot be graded";
    case Reason::SilentWait:
      break;
  }
  return line.empty() ? "it waits for input without asking: that kind cannot be graded"
                      : concat("after the answer to ", quotedQuestion(line),
                               " it waits for more, without asking");
}

}  // namespace

std::string whatWasUnclear(const Doubt& doubt, const Settings& settings) {
  const Result& game = *doubt.game;
  std::string seen = whatWasSeen(doubt, settings);
  const bool crashIsOurDoing = game.lastQuestion && game.lastQuestion->inputEnded;
  if (!game.stop.endedBadly() || crashIsOurDoing) {
    return seen;
  }
  const std::string crash = namesOf(Verdict::NoGuess, game, settings).plain;
  return concat(seen, ". It ",
                game.stop.hasBadStatus() ? withCauseIn(game.lastWords, crash) : crash);
}

std::string briefly(Reason reason) {
  switch (reason) {
    case Reason::Hints:
    case Reason::RightReply:
    case Reason::SecondQuestion:
    case Reason::AgainReply:
      return "may take other replies";
    case Reason::Direction:
      return "hints go the wrong way";
    case Reason::Example:
      return "may open with an example";
    case Reason::UnknownQuestion:
    case Reason::SilentWait:
      return "waits for an answer";
    case Reason::RefusedAnswer:
    case Reason::BareEnter:
    case Reason::LastQuestion:
      return "may need another answer";
    case Reason::AskedOrStated:
      return "may state its last number";
    case Reason::UnknownWords:
      return "may guess in other words";
    case Reason::StrayPrompt:
      return "may have a wrong --prompt";
    case Reason::Accusation:
      return "may accuse in other words";
    case Reason::Count:
      return "may count in other words";
    case Reason::Asleep:
      return "may need more time";
    case Reason::ToldSecret:
      break;
  }
  return "may be told the secret";
}

}  // namespace guess::grade
