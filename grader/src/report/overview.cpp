// What the games show when they are taken together.
#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "guess/binary_search.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"
#include "report/doubt_words.hpp"
#include "report/parts.hpp"
#include "report/words.hpp"
#include "text/readable.hpp"

namespace guess::grade {
namespace {

constexpr std::size_t labelWidth = 28;

// As many items as fit, and "..." for the rest.
std::string listWithin(std::size_t width, std::vector<std::string> items,
                       std::string_view separator) {
  items.resize(std::min(items.size(), screenWidth));
  while (joined(items, separator).size() > width && items.size() > 1) {
    items.pop_back();
    items.back() = "...";
  }
  return joined(items, separator);
}

// Only neighbours form a run, so none takes in a secret that was not played.
std::vector<std::string> runsOf(const std::set<Number>& secrets) {
  std::vector<std::string> runs;
  Number start = 0;
  for (const Number secret : secrets) {
    if (!secrets.contains(secret - 1)) {
      start = secret;
    }
    if (!secrets.contains(secret + 1)) {
      runs.push_back(start == secret ? concat(secret) : concat(Range{start, secret}));
    }
  }
  return runs;
}

std::vector<std::string> guessesOfBinarySearch(Range range, Number secret) {
  BinarySearchGuesser guesser(range);
  std::vector<std::string> guesses;
  for (Hint hint = Hint::Higher; hint != Hint::Correct;) {
    const Number guess = guesser.nextGuess();
    guesses.push_back(concat(guess));
    hint = GuessGame(secret).evaluate(guess);
    guesser.learn(guess, hint);
  }
  return guesses;
}

// A guess beyond the end of the range gets the other reply.
std::string labelOfEnd(const Result& result, const Settings& settings) {
  const Hint usual = result.secret == settings.range.low ? Hint::Lower : Hint::Higher;
  for (const Step& step : result.steps) {
    if (step.hintWasGiven() && step.move.hint != usual && step.move.hint != Hint::Correct) {
      return usual == Hint::Lower ? "With the lowest secret:" : "With the highest secret:";
    }
  }
  if (!settings.programTalks()) {
    return concat("Told \"", replyFor(usual, settings), "\" each time:");
  }
  return usual == Hint::Lower ? "Told \"too high\" each time:" : "Told \"too low\" each time:";
}

std::string linesOnEnd(const Result& result, const Settings& settings) {
  std::vector<std::string> guesses;
  for (const Step& step : result.steps) {
    if (step.move.ordinal == std::ssize(guesses) + 1) {
      guesses.push_back(concat(step.move.guess));
    }
  }
  const std::string outcome = namesOf(result.verdict(), result, settings).plain;
  const std::size_t room = screenWidth - labelWidth;
  const std::size_t width = room - std::min(room, columnsOf(outcome) + 2);
  const std::vector<std::string> model = guessesOfBinarySearch(settings.range, result.secret);
  const bool differs =
      std::mismatch(guesses.begin(), guesses.end(), model.begin(), model.end()).first !=
      guesses.end();
  if (result.search == Verdict::NeverFound || std::ssize(guesses) < result.guesses()) {
    guesses.emplace_back("...");
  }
  std::string text = concat(alignLeft(labelOfEnd(result, settings), labelWidth),
                            alignLeft(listWithin(width, guesses, " "), std::min(width, labelWidth)),
                            "  ", outcome, "\n");
  if (result.failed() && differs) {
    text += concat(alignLeft("  binary search guesses:", labelWidth), listWithin(room, model, " "),
                   "\n");
  }
  return text;
}

std::string nameOfGame(const Result& result) {
  if (result.game.kind == Game::Kind::Devious || result.game.kind == Game::Kind::Scripted) {
    return concat("Replies that fit ", result.secret);
  }
  if (result.game.kind == Game::Kind::Gap) {
    return "Replies that no whole number fits";
  }
  return concat("Secret ", result.secret,
                result.game.kind == Game::Kind::Typo ? " and a typo" : "");
}

std::string nameOfKind(const Game& game) {
  if (game.isPlain()) {
    return "honest replies";
  }
  if (game.kind == Game::Kind::Gap) {
    return "cheating";
  }
  return game.kind == Game::Kind::Typo ? "a typo" : "two rounds";
}

std::string outcomeOf(const Mark& mark, const Settings& settings) {
  if (mark.earned == Earned::Yes) {
    return "yes";
  }
  if (mark.earned == Earned::Unknown) {
    return "not known, since " + (mark.doubts.empty()
                                      ? "no game could show it"
                                      : whatWasUnclear(mark.doubts.front(), settings));
  }
  if (mark.example == nullptr) {
    return "no, since it found fewer than half of the secrets";
  }
  return concat("no, in ", counted(std::ssize(mark.gamesLost), "game", "games"), ". ",
                nameOfGame(*mark.example), ": ", whatHappened(mark.fault, *mark.example, settings));
}

}  // namespace

// Neighbours with the same outcome share a line.
std::string linesOnMarks(std::vector<Mark> marks, const Settings& settings) {
  std::erase_if(marks, [](const Mark& mark) { return mark.earned == Earned::NotAsked; });
  std::string text;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    names.emplace_back(marks[i].name);
    const std::string outcome = outcomeOf(marks[i], settings);
    if (i + 1 == marks.size() || outcomeOf(marks[i + 1], settings) != outcome) {
      text += concat("  ", joined(names, ", "), ": ", outcome, "\n");
      names.clear();
    }
  }
  return text;
}

std::string otherFailures(const std::vector<Mark>& marks, const Scorecard& scorecard) {
  std::set<const Result*> named;
  for (const Mark& mark : marks) {
    named.insert(mark.gamesLost.begin(), mark.gamesLost.end());
  }
  Count others = 0;
  std::map<std::string, Count> gamesOfKind;
  for (const Result& result : scorecard.results) {
    if (result.failed() && !named.contains(&result)) {
      ++others;
      ++gamesOfKind[nameOfKind(result.game)];
    }
  }
  if (others == 0) {
    return "";
  }
  std::vector<std::string> kinds;
  kinds.reserve(gamesOfKind.size());
  for (const auto& [kind, games] : gamesOfKind) {
    kinds.push_back(concat(games, " with ", kind));
  }
  const std::string games = named.empty() ? counted(others, "game", "games")
                                          : counted(others, "other game", "other games");
  return concat(games, " did not pass, and cost no ", named.empty() ? "" : "further ",
                "mark: ", joined(kinds, ", "), ".\n");
}

std::string failingSecrets(const Scorecard& scorecard, const Settings& settings) {
  std::set<Number> passing;
  std::set<Number> failing;
  for (const Result& result : scorecard.results) {
    std::set<Number>& secrets = result.passed() ? passing : failing;
    if (result.game.kind == Game::Kind::Secret && result.verdict() != Verdict::Unheard) {
      secrets.insert(result.secret);
    }
  }
  if (passing.empty() || failing.empty() || scorecard.programIsRandom) {
    return "";
  }
  const bool listsPasses = passing.size() < failing.size();
  const std::set<Number>& listed = listsPasses ? passing : failing;
  const Count played = std::ssize(passing) + std::ssize(failing);
  const std::string verb = listsPasses ? "pass" : "fail";
  const std::string lead = listed.size() == 1
                               ? concat("This secret ", verb, listsPasses ? "es: " : "s: ")
                               : concat("These secrets ", verb, ": ");
  std::string text;
  if (played < settings.range.size()) {
    text = concat("Only ", played, " of the ", settings.range.size(), " secrets were tried, in ",
                  played, " of the games.\n");
  }
  return concat(text, lead, listWithin(screenWidth - lead.size(), runsOf(listed), ", "), "\n");
}

std::string sameLength(const Scorecard& scorecard, const Settings& settings) {
  std::set<Count> lengths;
  for (const Result& result : scorecard.results) {
    if (result.failed()) {
      lengths.insert(result.guesses());
    }
  }
  // Beyond the tries, the length may be our doing.
  if (scorecard.failed() < 2 || lengths.size() > 1 ||
      !Range{1, settings.tries()}.contains(*lengths.begin())) {
    return "";
  }
  return concat("Every failing game has ", counted(*lengths.begin(), "guess", "guesses"), ".\n");
}

std::string twoEnds(const Scorecard& scorecard, const Settings& settings) {
  if (settings.lies > 0) {
    return "";
  }
  std::string text;
  for (const Result& result : scorecard.results) {
    const bool isEnd = result.secret == settings.range.low || result.secret == settings.range.high;
    if (result.game.kind == Game::Kind::Secret && isEnd && result.guesses() > 0) {
      text += linesOnEnd(result, settings);
    }
  }
  return text.empty() ? "" : "\n" + text;
}

}  // namespace guess::grade
