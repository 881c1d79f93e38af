#include "report/doubt_words.hpp"

#include <algorithm>
#include <chrono>
#include <string>
#include <string_view>
#include <vector>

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
                    readable(replies.tooLow),
                    game.stop.kind == Stop::Kind::Unanswered && !line.empty()
                        ? ": it then waits at " + quotedQuestion(line)
                        : "");
    case Reason::Direction:
      return asks + "each hint sends it the wrong way";
    case Reason::RightReply:
      return concat(asks, "may not take ", readable(replies.right), " for a right guess");
    case Reason::Example:
      return concat("its first guess, ", game.steps.front().move.guess, ", may be only an example");
    case Reason::SecondQuestion:
      return concat("it may take other replies at ", quotedQuestion(doubt.offers.front().words));
    case Reason::UnknownQuestion:
      return "it waits at an unknown question: " + quotedQuestion(line);
    case Reason::RefusedAnswer:
      return "no guess was seen after an answer that it may not take";
    case Reason::LastQuestion:
    case Reason::AgainReply:
      return concat("after the right guess it waits at ", quotedQuestion(last.words),
                    ", and may not take ", quotation(last.reply));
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
    case Reason::Accusation:
      return concat("it prints ", quotation(doubt.offers.front().words),
                    " only when no number fits");
    case Reason::Asleep:
      return concat("it was asleep when its ", inSeconds(settings.timeout()), " s ran out");
    case Reason::ToldSecret:
      return "it seems to take an --answer for the secret, and to read no hint: that kind cannot "
             "be graded";
    case Reason::SilentWait:
      break;
  }
  return line.empty() ? "it waits for input without asking: that kind cannot be graded"
                      : concat("after the answer to ", quotedQuestion(line),
                               " it waits for more, without asking");
}

// A sentence, and the option that it ends in.
struct Advice {
  std::string sentence;
  std::string option;
};

Advice adviceOnOffer(const Offer& offer, Reason reason) {
  if (offer.kind == Offer::Kind::Prompt) {
    return {"If that is a guess, add", offer.option()};
  }
  if (offer.kind == Offer::Kind::Accusation) {
    return {"If that is an accusation, add", offer.option()};
  }
  if (reason == Reason::SecondQuestion) {
    return {"Fill in its replies there", "--answer " + quotedForShell(offer.words + "=HIGH|LOW")};
  }
  if (reason == Reason::AskedOrStated) {
    return {"If it stated it, put a reply after the =", offer.option()};
  }
  return {"To answer, put a reply after the =", offer.option()};
}

// What settles the doubt where no offer does.
std::vector<Advice> otherAdviceOn(const Doubt& doubt, const Settings& settings) {
  const Replies replies = settings.talk.replies();
  const std::string sameReplies = "--replies " + quotedForShell(replies.list());
  switch (doubt.reason) {
    case Reason::Hints:
    case Reason::RightReply:
      return {{concat("Fill in its replies, even if they are ", readable(replies.list())),
               "--replies HIGH,LOW,RIGHT"}};
    case Reason::Direction: {
      const Replies swapped{replies.tooLow, replies.tooHigh, replies.right};
      return {{concat("If it means \"mine is higher\" by ", readable(replies.tooHigh), ", add"),
               "--replies " + quotedForShell(swapped.list())},
              {"If it means \"too high\", it has a bug, so add", sameReplies}};
    }
    case Reason::Example:
      if (settings.own.talk.givenReplies) {
        return {};
      }
      return {{"If it is a real guess, fill in its replies", "--replies HIGH,LOW,RIGHT"}};
    case Reason::AskedOrStated: {
      const std::string hints = replies.tooHigh == replies.tooLow
                                    ? "HIGH|LOW"
                                    : concat(replies.tooHigh, "|", replies.tooLow);
      return {{"If it asked, add",
               "--answer " + quotedForShell(concat(doubt.offers.front().words, "=", hints))}};
    }
    case Reason::UnknownWords:
      return {{"If it has no other words for a guess, add",
               "--prompt " + quotedForShell(settings.talk.prompts.front())}};
    case Reason::Accusation:
      return {{"If not, add", "--cheat " + quotedForShell(settings.talk.accusations.front())}};
    case Reason::AgainReply:
      return {{concat("Fill in its reply for another round, or ",
                      readable(settings.talk.again.value()), " if it plays none"),
               "--again REPLY"}};
    case Reason::Asleep: {
      const auto longer =
          std::min<std::chrono::milliseconds>(3 * settings.timeout(), longestTimeout);
      return {{"To see whether it only needs more time, add", "--timeout " + inSeconds(longer)}};
    }
    case Reason::SilentWait:
      if (lastLine(doubt.game->lastWords).empty()) {
        return {};
      }
      return {{"If that line asks for two things, fill in one of these for each",
               "--answer WORDS=REPLY"}};
    default:
      return {};
  }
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

std::vector<std::string> adviceOn(const Doubt& doubt, const Settings& settings,
                                  std::string_view forOption) {
  std::vector<Advice> all;
  for (const Offer& offer : doubt.offers) {
    all.push_back(adviceOnOffer(offer, doubt.reason));
  }
  // An unknown reply is the likelier cause of a question that follows a hint.
  const std::vector<Advice> other = otherAdviceOn(doubt, settings);
  all.insert(doubt.reason == Reason::Hints ? all.begin() : all.end(), other.begin(), other.end());

  std::vector<std::string> sentences;
  sentences.reserve(all.size());
  for (const Advice& advice : all) {
    sentences.push_back(concat(advice.sentence, ": ", forOption, " ", advice.option));
  }
  return sentences;
}

}  // namespace guess::grade
