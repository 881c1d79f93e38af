#include "report/replay.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "options/option_values.hpp"
#include "options/own_options.hpp"
#include "options/talk.hpp"
#include "text/quoting.hpp"

namespace guess::grade {
namespace {

void takeOutOneOfEach(const std::vector<std::string>& own, std::vector<std::string>& all) {
  for (const std::string& text : own) {
    all.erase(std::find(all.begin(), all.end(), text));
  }
}

// The options about the dialogue that go before the --for, if there is one.
std::vector<std::string> dialogueOfSheet(const Result& result, const Settings& settings) {
  const OwnOptions& own = settings.own;
  Talk talk = settings.talk;
  takeOutOneOfEach(own.talk.prompts, talk.prompts);
  takeOutOneOfEach(own.talk.counts, talk.counts);
  takeOutOneOfEach(own.talk.accusations, talk.accusations);
  if (own.talk.givenReplies) {
    talk.givenReplies.reset();
  }
  // Without an answer that tells high from low, the replies might be refused.
  std::erase_if(talk.answers, [&result](const Answer& answer) {
    const bool isNeeded =
        result.questionsMet.contains(answer.question) || answer.isAboutLastGuess();
    return answer.isOwn || !isNeeded;
  });
  return optionsOfDialogue(talk, own.timeout ? std::nullopt : settings.givenTimeout);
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
  for (const std::string& word : dialogueOfSheet(result, settings)) {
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
  OwnOptions own = settings.own;
  if (game.kind != Game::Kind::Again) {
    own.talk.again.reset();
  }
  if (const std::string given = writtenOut(own); !given.empty()) {
    line += concat(" ", optionToPickCommand(settings.command), " ", given);
  }
  return concat(line, " -- ", quotedForShell(settings.command));
}

}  // namespace guess::grade
