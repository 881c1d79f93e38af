// Options that are each well formed, but do not work together.
#include <iterator>
#include <string>
#include <string_view>

#include "common/arguments.hpp"
#include "console/line.hpp"
#include "console/strings.hpp"
#include "console/typed.hpp"
#include "options/game.hpp"
#include "options/option_values.hpp"
#include "options/settings.hpp"
#include "text/readable.hpp"

namespace guess::grade {
namespace {

void checkTypo(const Settings& settings) {
  if (settings.lies > 0) {
    throw UsageError("--typo cannot be combined with --lies, since a misread typo is only a lie");
  }
  const std::string& typo = settings.talk.typo.value();
  const Replies replies = settings.talk.replies();
  for (const std::string& reply : {replies.tooHigh, replies.tooLow, replies.right}) {
    if (lowerCaseSingleSpaced(trimmed(typo)) == lowerCaseSingleSpaced(reply)) {
      throw UsageError(concat("--typo \"", readable(typo), "\" is one of the --replies, ",
                              readable(replies.list())));
    }
  }
}

void checkTalk(const Settings& settings) {
  const Talk& talk = settings.talk;
  const auto requirePrompt = [&talk](bool isGiven, std::string_view option) {
    if (isGiven && talk.prompts.empty()) {
      throw UsageError(concat(option, " needs --prompt"));
    }
  };
  requirePrompt(talk.givenReplies.has_value(), "--replies");
  requirePrompt(!talk.answers.empty(), "--answer");
  requirePrompt(!talk.counts.empty(), "--count");
  requirePrompt(!talk.accusations.empty(), "--cheat");
  requirePrompt(talk.typo.has_value(), "--typo");
  requirePrompt(talk.again.has_value(), "--again");
  if (talk.replies().tooHigh == talk.replies().tooLow && !talk.takesTwoSteps()) {
    throw UsageError("--replies needs three different replies, unless an --answer has HIGH|LOW");
  }
  for (const Game& game : settings.chosenGames) {
    if (game.kind == Game::Kind::Gap && talk.accusations.empty()) {
      throw UsageError(concat("--secret ", optionValueFor(game), " needs --cheat"));
    }
  }
  if (talk.typo) {
    checkTypo(settings);
  }
}

// A gap is in the range if one of the two numbers beside it is.
void checkChosenSecrets(const Settings& settings) {
  const Range range = settings.range;
  for (const Game& game : settings.chosenGames) {
    const bool isInRange = range.contains(game.number) ||
                           (game.kind == Game::Kind::Gap && range.contains(game.number + 1));
    if (optionFor(game.kind) == "--secret" && !isInRange) {
      refuseSecret(optionValueFor(game), range);
    }
  }
}

void checkClass(const Settings& settings) {
  if (settings.submissions.empty() && (settings.build || settings.reportsFolder)) {
    throw UsageError(concat(settings.build ? "--build" : "--reports", " needs --class"));
  }
  if (!settings.submissions.empty() && !settings.chosenGames.empty()) {
    throw UsageError(
        concat(optionFor(settings.chosenGames.front().kind), " cannot be combined with --class"));
  }
}

}  // namespace

void refuseConflicts(const Settings& settings) {
  if (settings.lies > 0 && !settings.givenTries) {
    throw UsageError("--lies needs --tries");
  }
  checkTalk(settings);
  checkClass(settings);
  if (settings.givenGames && *settings.givenGames < std::ssize(settings.chosenGames)) {
    throw UsageError(concat("--games ", *settings.givenGames,
                            " is fewer than the games chosen with ",
                            optionFor(settings.chosenGames.front().kind)));
  }
  checkRange(settings.range, {});
  checkChosenSecrets(settings);
}

}  // namespace guess::grade
