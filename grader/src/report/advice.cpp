#include "report/advice.hpp"

#include <algorithm>
#include <chrono>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "judge/doubts.hpp"
#include "judge/marks.hpp"
#include "judge/offers.hpp"
#include "judge/reply_doubts.hpp"
#include "options/game.hpp"
#include "options/option_values.hpp"
#include "options/settings.hpp"
#include "options/talk.hpp"
#include "play/result.hpp"
#include "report/doubt_words.hpp"
#include "text/pattern.hpp"
#include "text/quoting.hpp"
#include "text/readable.hpp"
#include "text/screen.hpp"

namespace guess::grade {
namespace {

using Reason = Doubt::Reason;

Advice adviceOnReplies(const Talk& talk) {
  return {concat("If its replies are not ", readable(talk.replies().list()), ", fill them in"),
          "--replies HIGH,LOW,RIGHT"};
}

bool isSecondQuestion(const std::string& words, const Talk& talk) {
  return std::any_of(talk.answers.begin(), talk.answers.end(), [&words](const Answer& answer) {
    return answer.isAboutLastGuess() && !matchesOf(patternOf(answer.question), words).empty();
  });
}

// Its first guess had its reply, and then it waited at an unknown question.
bool mayWaitAtSecondStep(const Result& game) {
  return game.guesses() == 1 && game.stop.kind == Stop::Kind::Unanswered &&
         !lastLine(game.lastWords).empty();
}

// Both options go together, since the replies alone would not tell high from low:
//     Is it 50? (y/n) n
//     High or low?
std::vector<Advice> adviceOnTwoSteps(const Result& game, const Settings& settings) {
  const Replies ours = settings.talk.replies();
  if (ours.tooHigh == ours.tooLow || firstQuestionNames(ours.tooHigh, game, settings.talk)) {
    return {};
  }
  std::optional<Replies> yesOrNo;
  Answer second{"WORDS", ours.tooHigh, ours.tooLow};
  const std::vector<Offer> offers = offersToGoOn(game, settings);
  // "Please type y or n" is only a complaint.
  if (mayWaitAtSecondStep(game) && !offers.empty() && !namesReply(offers.back().words, "n")) {
    yesOrNo = {"n", "n", "y"};
    second.question = offers.back().words;
  }
  for (const Replies& named : {Replies{"N", "N", "Y"}, {"no", "no", "yes"}, {"n", "n", "y"}}) {
    if (firstQuestionNames(named.tooHigh, game, settings.talk)) {
      yesOrNo = named;
    }
  }
  if (!yesOrNo) {
    return {};
  }
  return {{"If it takes a no, and then asks high or low, add both of these",
           quotedForShell({"--replies", yesOrNo->list(), "--answer", second.written()})}};
}

Advice adviceOnOffer(const Offer& offer, const Doubt& doubt, const Talk& talk) {
  if (offer.kind == Offer::Kind::Prompt) {
    return {"If that is a guess, add", offer.option()};
  }
  if (offer.kind == Offer::Kind::Accusation) {
    return {"If that is an accusation, add", offer.option()};
  }
  if (offer.kind == Offer::Kind::Count) {
    return {"If these are the words of its count, add", offer.option()};
  }
  if (isSecondQuestion(offer.words, talk)) {
    return {"Fill in its replies there", "--answer " + quotedForShell(offer.words + "=HIGH|LOW")};
  }
  if (talk.replies().tooHigh == talk.replies().tooLow && mayWaitAtSecondStep(*doubt.game) &&
      !doubt.game->steps.front().hadSecondQuestion) {
    return {"If it asks high or low there, add",
            "--answer " + quotedForShell(offer.words + "=h|l")};
  }
  if (doubt.reason == Reason::AskedOrStated) {
    return {"If it stated it, put a reply after the =", offer.option()};
  }
  return {"To answer, put a reply after the =", offer.option()};
}

// What might settle the doubt, besides its offers.
std::vector<Advice> otherAdviceOn(const Doubt& doubt, const Settings& settings) {
  const Replies replies = settings.talk.replies();
  switch (doubt.reason) {
    case Reason::Hints: {
      std::vector<Advice> all = adviceOnTwoSteps(*doubt.game, settings);
      all.push_back(adviceOnReplies(settings.talk));
      return all;
    }
    case Reason::RightReply:
      return {adviceOnReplies(settings.talk)};
    case Reason::Direction: {
      const Replies swapped{replies.tooLow, replies.tooHigh, replies.right};
      return {{concat("If it means \"mine is higher\" by ", readable(replies.tooHigh), ", add"),
               "--replies " + quotedForShell(swapped.list())}};
    }
    case Reason::UnknownWords:
      if (!doubt.offers.empty() || lastLine(doubt.game->lastWords).empty()) {
        return {};
      }
      return {{"If it made a guess, fill in the words before that", "--prompt WORDS"},
              adviceOnReplies(settings.talk)};
    case Reason::AskedOrStated:
    case Reason::AgainReply:
      if (doubt.game->game.kind != Game::Kind::Again) {
        return {};
      }
      return {{"If it takes another reply for a second round, fill that in", "--again REPLY"}};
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

// A student who has other words for a guess often has other replies too.
bool mayHaveOwnReplies(const Doubt& doubt, const Offer& offer, Talk talk) {
  if (offer.kind != Offer::Kind::Prompt) {
    return false;
  }
  offer.addTo(talk);
  const Replies replies = talk.replies();
  return !firstQuestionNames(replies.tooHigh, *doubt.game, talk) ||
         !firstQuestionNames(replies.tooLow, *doubt.game, talk) ||
         !firstQuestionNames(replies.right, *doubt.game, talk);
}

std::vector<Advice> adviceOn(const Doubt& doubt, const Settings& settings) {
  std::vector<Advice> all = otherAdviceOn(doubt, settings);
  for (const Offer& offer : doubt.offers) {
    all.push_back(adviceOnOffer(offer, doubt, settings.talk));
    if (mayHaveOwnReplies(doubt, offer, settings.talk)) {
      all.push_back(adviceOnReplies(settings.talk));
    }
  }
  return all;
}

// The manual says so of these two kinds. With --strict, a right one would fail.
bool cannotBeGraded(const Doubt& doubt) {
  return doubt.reason == Reason::ToldSecret ||
         (doubt.reason == Reason::SilentWait && lastLine(doubt.game->lastWords).empty());
}

}  // namespace

Note adviceOnDoubts(const Grade& grade, std::string_view forOption) {
  const std::vector<Doubt> doubts = doubtsIn(grade.marks);
  Note note;
  std::set<std::string> named;
  for (const Doubt& doubt : doubts) {
    Remark remark{.text = whatWasUnclear(doubt, grade.settings), .brief = briefly(doubt.reason)};
    const std::vector<Advice> all = adviceOn(doubt, grade.settings);
    for (const Advice& advice : all) {
      if (named.insert(advice.options).second) {
        remark.advice.push_back({advice.sentence, concat(forOption, " ", advice.options)});
      }
    }
    // One whose options have all been named is only a sign of an earlier one.
    if (all.empty() || !remark.advice.empty()) {
      note.push_back(remark);
    }
  }
  if (!doubts.empty() && std::none_of(doubts.begin(), doubts.end(), cannotBeGraded)) {
    note.back().advice.push_back({"Once its dialogue is right, to let the games decide, add",
                                  concat(forOption, " --strict")});
  }
  return note;
}

}  // namespace guess::grade
