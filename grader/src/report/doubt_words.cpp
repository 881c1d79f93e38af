#include "report/doubt_words.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "judge/offers.hpp"
#include "options/option_values.hpp"
#include "play/result.hpp"
#include "text/quoting.hpp"
#include "text/readable.hpp"
#include "text/screen.hpp"

namespace guess::grade {
namespace {

// Its replies are often at the end of a long line.
std::string firstQuestionIn(const Result& game) {
  constexpr std::size_t longestQuestion = 160;
  return quotation(lastLine(game.transcript.opening()), longestQuestion);
}

std::string whyHintsAreUnclear(const Result& game, const Settings& settings) {
  const Replies replies = settings.talk.replies();
  const std::string seen = concat("it asks ", firstQuestionIn(game), ", and ");
  if (game.stop.kind == Stop::Kind::Unanswered) {
    return concat(seen, "then ", quotation(lastLine(game.lastWords)),
                  ": it takes other replies, or that needs an answer");
  }
  const std::string error =
      game.stop.hasBadStatus() ? ", with " + quotation(lineWithCause(game.lastWords)) : "";
  return concat(seen, "does the same after ", readable(replies.tooHigh), " as after ",
                readable(replies.tooLow), error,
                ": it takes other replies, or never works its guess out again");
}

}  // namespace

std::string whatWasUnclear(const Doubt& doubt, const Settings& settings) {
  const Result& game = *doubt.game;
  const std::string line = lastLine(game.lastWords);
  switch (doubt.reason) {
    case Doubt::Reason::Example:
      return concat("its first guess, ", game.steps.front().move.guess, ", may be only an example");
    case Doubt::Reason::Hints:
      return whyHintsAreUnclear(game, settings);
    case Doubt::Reason::RightReply:
      return concat("it asks ", firstQuestionIn(game), ", and goes on after ",
                    readable(settings.talk.replies().right));
    case Doubt::Reason::UnknownQuestion:
      return line.empty() ? "it waits for input without asking"
                          : "it waits at an unknown question: " + quotation(line);
    case Doubt::Reason::UnknownWords:
      if (game.guesses() > 0) {
        return concat("it may state its last number, ", game.secret, ", in other words");
      }
      return line.empty() ? "it prints nothing"
                          : "no guess was seen, and its last line is " + quotation(line);
    case Doubt::Reason::Asleep:
      return concat("it was asleep when its ", inSeconds(settings.timeout()), " s ran out");
    case Doubt::Reason::LastQuestion:
      break;
  }
  return concat("after the right guess it waits at ", quotation(game.lastQuestion.value().words),
                ", and may not take ", quotation(game.lastQuestion->reply));
}

std::vector<std::string> adviceOn(const Doubt& doubt, const Settings& settings,
                                  std::string_view lead) {
  std::vector<std::string> advice;
  if (doubt.reason == Doubt::Reason::Hints || doubt.reason == Doubt::Reason::RightReply) {
    advice.push_back(
        concat("If it takes other replies, fill them in: ", lead, "--replies HIGH,LOW,RIGHT"));
  }
  if (doubt.reason == Doubt::Reason::Asleep) {
    const auto longer = std::min<std::chrono::milliseconds>(3 * settings.timeout(), longestTimeout);
    advice.push_back(
        concat("If it only needs more time, add: ", lead, "--timeout ", inSeconds(longer)));
  }
  for (const Offer& offer : doubt.offers) {
    const bool isPrompt = offer.kind == Offer::Kind::Prompt;
    advice.push_back(concat(
        isPrompt ? "If that is a guess, add: " : "To answer, put a reply after the =: ", lead,
        offer.option()));
  }
  return advice;
}

}  // namespace guess::grade
