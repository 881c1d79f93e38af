#include "report/replay.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "options/option_values.hpp"
#include "options/talk.hpp"
#include "text/quoting.hpp"

namespace guess::grade {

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
  // Without an answer that tells high from low, the replies might be refused.
  Talk talk = settings.talk;
  std::erase_if(talk.answers, [&result](const Answer& answer) {
    return !result.questionsMet.contains(answer.question) && !answer.isAboutLastGuess();
  });
  for (const std::string& word : optionsOfDialogue(talk, settings.givenTimeout)) {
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
  if (doubt && doubt->restsOnBothHints() && game.kind == Game::Kind::Secret &&
      result.guesses() > 0) {
    const bool wasTooHigh = result.steps.front().move.guess > game.number;
    addOption("--secret", wasTooHigh ? settings.range.high : settings.range.low);
  }

  words.emplace_back("--");
  words.insert(words.end(), settings.command.begin(), settings.command.end());
  return quotedForShell(words);
}

}  // namespace guess::grade
