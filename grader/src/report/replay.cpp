#include "report/replay.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "judge/marks.hpp"
#include "judge/scorecard.hpp"
#include "options/option_values.hpp"
#include "options/own_options.hpp"
#include "options/talk.hpp"
#include "text/quoting.hpp"

namespace guess::grade {
namespace {

// The student's own answers are left for the --for, since they come before the sheet's.
std::vector<std::string> dialogueIn(const Result& result, const Settings& settings) {
  Talk talk = settings.talk;
  // Without an answer that tells high from low, the replies might be refused.
  std::erase_if(talk.answers, [&result](const Answer& answer) {
    const bool isNeeded =
        result.questionsMet.contains(answer.question) || answer.isAboutLastGuess();
    return answer.isOwn || !isNeeded;
  });
  return optionsOfDialogue(talk, settings.givenTimeout);
}

OwnOptions ownAnswersIn(const Talk& talk) {
  OwnOptions own;
  own.talk.answers = talk.answers;
  std::erase_if(own.talk.answers, [](const Answer& answer) { return !answer.isOwn; });
  return own;
}

// One game can raise a doubt that the others have settled. A program that asks again after our y
// in only this game has a bug, but without the others it seems not to take that reply.
bool isInDoubtAlone(const Result& result, Settings settings) {
  settings.chosenGames = {result.game};
  const Scorecard alone{.games = {result.game}, .results = {result}};
  return !doubtsIn(marksFor(alone, settings)).empty();
}

}  // namespace

std::string replayCommand(const Result& result, const std::optional<Doubt>& doubt,
                          const Settings& settings) {
  const Game& game = result.game;
  std::vector<std::string> words{settings.graderName};
  const auto addOption = [&words](std::string_view name, const auto& value) {
    words.emplace_back(name);
    words.push_back(concat(value));
  };

  const Settings usual;
  if (settings.range.low != usual.range.low) {
    addOption("--min", settings.range.low);
  }
  if (settings.hasGivenMax) {
    addOption("--max", settings.range.high);
  }
  if (settings.lies != usual.lies) {
    addOption("--lies", settings.lies);
  }
  if (settings.givenTries) {
    addOption("--tries", *settings.givenTries);
  }
  for (const std::string& word : dialogueIn(result, settings)) {
    words.push_back(word);
  }
  if (game.kind == Game::Kind::Typo) {
    addOption("--typo", settings.talk.typo.value());
  }
  if (game.kind == Game::Kind::Again) {
    addOption("--again", settings.talk.again.value());
  }
  if (settings.seed != usual.seed) {
    addOption("--seed", settings.seed);
  }
  if (settings.own.isStrict || (!doubt && isInDoubtAlone(result, settings))) {
    words.emplace_back("--strict");
  }
  addOption(optionFor(game.kind), optionValueFor(game));
  if (doubt && doubt->reason == Doubt::Reason::Accusation) {
    addOption("--secret", settings.range.midpoint());  // for its usual words
  }
  if (doubt && doubt->restsOnBothHints() && game.kind == Game::Kind::Secret &&
      result.guesses() > 0) {
    const bool wasTooHigh = result.steps.front().move.guess > game.number;
    addOption("--secret", wasTooHigh ? settings.range.high : settings.range.low);
  }

  std::string line = quotedForShell(words);
  if (settings.build) {
    line = concat("sh -c ", quotedForShell(*settings.build), " && ", line);
  }
  if (const std::string given = writtenOut(ownAnswersIn(settings.talk)); !given.empty()) {
    line += concat(" ", optionToPickCommand(settings.command), " ", given);
  }
  return concat(line, " -- ", quotedForShell(settings.command));
}

}  // namespace guess::grade
