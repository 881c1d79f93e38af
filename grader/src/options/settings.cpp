#include "options/settings.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "guess/candidates.hpp"
#include "options/option_values.hpp"
#include "options/own_options.hpp"
#include "text/pattern.hpp"
#include "text/readable.hpp"

namespace guess::grade {
namespace {

void choose(const Game& game, Settings& settings) {
  if (!settings.chosenGames.empty() &&
      optionFor(settings.chosenGames.front().kind) != optionFor(game.kind)) {
    throw UsageError(concat(optionFor(game.kind), " cannot be combined with ",
                            optionFor(settings.chosenGames.front().kind)));
  }
  settings.chosenGames.push_back(game);
}

// A second reply to the same question would never be typed.
void addAnswer(const Answer& answer, Talk& talk) {
  for (const Answer& earlier : talk.answers) {
    if (patternOf(earlier.question) == patternOf(answer.question)) {
      throw UsageError(concat("--answer is given twice for \"", readable(answer.question), "\""));
    }
  }
  talk.answers.push_back(answer);
}

// Someone who repeats such an option expects both texts to count, as with --prompt.
void setOnce(std::optional<std::string>& setting, const std::string& text, OptionValue value) {
  if (setting) {
    throw UsageError(concat(value.option, " may be given only once"));
  }
  setting = text;
}

// Where an option about the dialogue goes: to the student of the last --for, or else to the sheet.
Talk& talkInHand(Settings& settings) {
  return settings.ownOptions.empty() ? settings.talk : settings.ownOptions.back().talk;
}

// Such an option says what the homework is, so no student may have another.
Settings& wholeClass(Settings& settings, OptionValue value) {
  if (!settings.ownOptions.empty()) {
    throw UsageError(concat(value.option, " is for the whole class, so put it before any --for"));
  }
  return settings;
}

void setTimeout(Settings& settings, OptionValue value) {
  auto& timeout =
      settings.ownOptions.empty() ? settings.givenTimeout : settings.ownOptions.back().timeout;
  timeout = timeoutIn(value);
}

void setStrict(Settings& settings, OptionValue /*unused*/) {
  OwnOptions& own = settings.ownOptions.empty() ? settings.own : settings.ownOptions.back();
  own.isStrict = true;
}

constexpr auto optionTable = std::to_array<Option<Settings>>({
    {"--min", "N", "lowest number (default 1)",
     [](Settings& settings, OptionValue value) {
       wholeClass(settings, value).range.low = value.asNumber();
     }},
    {"--max", "N", "highest number (default 1000)",
     [](Settings& settings, OptionValue value) {
       wholeClass(settings, value).range.high = value.asNumber();
       settings.hasGivenMax = true;
     }},
    {"--tries", "N", "guesses allowed (default: the fewest that always suffice)",
     [](Settings& settings, OptionValue value) {
       wholeClass(settings, value).givenTries = value.asCount();
     }},
    {"--lies", "K", "up to K hints in a game may be false; needs --tries",
     [](Settings& settings, OptionValue value) {
       wholeClass(settings, value).lies = value.asIntegerIn(0, lieLimit);
     }},
    {"--prompt", "TEXT", "it talks, and guesses after TEXT or at its {}; repeatable",
     [](Settings& settings, OptionValue value) {
       talkInHand(settings).prompts.push_back(promptIn(value));
     }},
    {"--replies", "A,B,C", "what to type for too high, too low, right (default h,l,y)",
     [](Settings& settings, OptionValue value) {
       talkInHand(settings).givenReplies = repliesIn(value);
     }},
    {"--answer", "Q=A", "type A when it waits at Q; A may be HIGH|LOW; repeatable",
     [](Settings& settings, OptionValue value) {
       addAnswer(answerIn(value), talkInHand(settings));
     }},
    {"--count", "TEXT", "it must print TEXT, with its guesses for {}; repeatable",
     [](Settings& settings, OptionValue value) {
       talkInHand(settings).counts.push_back(countIn(value));
     }},
    {"--cheat", "TEXT", "it must notice cheating, and print TEXT; repeatable",
     [](Settings& settings, OptionValue value) {
       talkInHand(settings).accusations.push_back(cheatIn(value));
     }},
    {"--typo", "TEXT", "add two games in which it must ask again after TEXT",
     [](Settings& settings, OptionValue value) {
       setOnce(wholeClass(settings, value).talk.typo, lineToTypeIn(value), value);
     }},
    {"--again", "REPLY", "add two games in which it must play again after REPLY",
     [](Settings& settings, OptionValue value) {
       setOnce(talkInHand(settings).again, lineToTypeIn(value), value);
     }},
    {"--games", "N", "play at most N games (default 10,000)",
     [](Settings& settings, OptionValue value) { settings.givenGames = value.asCount(); }},
    {"--csv", "", "print for a spreadsheet, in place of the report or table",
     [](Settings& settings, OptionValue /*unused*/) { settings.csv = true; }},
    {"--class", "PATH...", "mark each file or folder; {} in COMMAND is a copy of it",
     [](Settings& settings, OptionValue value) { settings.submissions.push_back(pathIn(value)); }},
    {"--for", "TEXT", "the dialogue's options after this are for that one student",
     [](Settings& settings, OptionValue value) { settings.ownOptions.push_back({pathIn(value)}); }},
    {"--strict", "", "one program's dialogue is right, so the games alone decide", setStrict},
    {"--build", "COMMAND", "with --class, run this in each copy first, through sh",
     [](Settings& settings, OptionValue value) {
       setOnce(settings.build, std::string(value.text), value);
     }},
    {"--reports", "FOLDER", "with --class, write a report there for each student",
     [](Settings& settings, OptionValue value) { settings.reportsFolder = pathIn(value); }},
    {"--secret", "N", "play and show only the game with this secret; repeatable",
     [](Settings& settings, OptionValue value) { choose(gameWithSecretIn(value), settings); }},
    {"--devious", "N", "play and show only the Nth game against the devious host",
     [](Settings& settings, OptionValue value) {
       choose({Game::Kind::Devious, value.asIntegerIn(1, deviousGames)}, settings);
     }},
    {"--hints", "LIST", "the same with these first hints, as in higher,lower",
     [](Settings& settings, OptionValue value) {
       choose({.kind = Game::Kind::Scripted, .script = scriptIn(value)}, settings);
     }},
    {"--seed", "N", "other samples, lies and tie-breaks (default 1)",
     [](Settings& settings, OptionValue value) { settings.seed = value.asSeed(); }},
    {"--timeout", "SECONDS", "time for a turn (default 10), or for a bot's game (2)", setTimeout},
    {"--jobs", "N", "games at once (default: one a core, or more if they sleep)",
     [](Settings& settings, OptionValue value) { settings.jobs = value.asCount(); }},
    {"--help", "", "show this help (also -h)",
     [](Settings& settings, OptionValue /*unused*/) { settings.help = true; }},
    {"--version", "", "show the version",
     [](Settings& settings, OptionValue /*unused*/) { settings.version = true; }},
});

}  // namespace

// No clock limits a talking program's game, so without a cap one that is stuck could take days.
Count Settings::tries() const {
  const Count wanted = givenTries.value_or(guessesNeeded(range.size()));
  return programTalks() ? std::min<Count>(wanted, 100'000) : wanted;
}

Settings parseSettings(Arguments arguments) {
  Settings settings;
  const Arguments rest = applyOptions(arguments, optionTable, settings);
  if (settings.help || settings.version) {
    return settings;
  }
  // Without the "--", one of our options after the command would silently go to the program.
  if (rest.size() < 2 || rest.front() != "--") {
    throw UsageError("the program's command must follow --, as in: guess-grade -- ./a.out");
  }
  settings.command = {rest.begin() + 1, rest.end()};
  if (settings.submissions.empty()) {
    checkOwnOptions(settings);
    settings = settingsOfLoneProgram(settings);
    refuseConflicts(settings);
  } else {
    refuseConflicts(settings);
    checkOwnOptions(settings);
  }
  for (Game& game : settings.chosenGames) {
    if (game.kind == Game::Kind::Secret && (settings.talk.typo || settings.talk.again)) {
      game.kind = settings.talk.again ? Game::Kind::Again : Game::Kind::Typo;
    }
  }
  return settings;
}

std::string helpText() {
  return "Usage: guess-grade [OPTIONS] -- COMMAND [ARGUMENT...]\n"
         "Grades a program that guesses numbers. It runs with your rights: no sandbox.\n" +
         describeOptions(optionTable) +
         "Exit status: 0 all passed, 1 some did not, 2 nothing could be graded.\n";
}

}  // namespace guess::grade
