#include "grade/report/failing_games.hpp"

#include <cstddef>
#include <iterator>
#include <map>
#include <string>
#include <vector>

#include "console/strings.hpp"
#include "grade/options/game.hpp"
#include "grade/play/result.hpp"
#include "guess/range.hpp"

namespace guess::grade {
namespace {

constexpr std::size_t mostRunsListed = 6;

// Whether the game with each number failed.
using Failures = std::map<Number, bool>;

// A run ends only at a game that passed, and not at one that was left out.
std::vector<Range> runsOf(const Failures& failures) {
  std::vector<Range> runs;
  bool isInRun = false;
  for (const auto& [number, failed] : failures) {
    if (failed && isInRun) {
      runs.back().high = number;
    } else if (failed) {
      runs.push_back({number, number});
    }
    isInRun = failed;
  }
  return runs;
}

std::string listOf(const std::vector<Range>& runs) {
  std::vector<std::string> names;
  for (const Range run : runs) {
    if (names.size() == mostRunsListed) {
      names.emplace_back("...");
      break;
    }
    names.push_back(run.size() == 1 ? concat(run.low) : concat(run));
  }
  return joined(names, ", ");
}

std::string pointerToMax(const Failures& secrets, const Settings& settings) {
  const std::vector<Range> runs = runsOf(secrets);
  const bool failsAtTopOnly = runs.size() == 1 && runs.front().high == secrets.rbegin()->first &&
                              runs.front().low > secrets.begin()->first;
  if (!failsAtTopOnly || settings.range != Settings().range || !settings.chosenGames.empty()) {
    return "";
  }
  const Number below = runs.front().low - 1;
  return concat("It may not reach the top of the range, or it may need ",
                secrets.contains(below) ? concat("--max ", below) : "a lower --max", "\n");
}

std::string failingSecrets(const Failures& secrets, const Settings& settings) {
  const bool areAll = std::ssize(secrets) == settings.range.size();
  const std::vector<Range> runs = runsOf(secrets);
  return concat("Of the secrets ", areAll ? "" : "tried in ", settings.range, ", ",
                runs.empty() ? "none fails" : "these fail: " + listOf(runs), "\n");
}

}  // namespace

std::string failingGames(const Scorecard& scorecard, const Settings& settings) {
  Failures secrets;
  Failures devious;
  std::vector<std::string> others;
  Count scripted = 0;
  for (const Result& result : scorecard.results) {
    const Game& game = result.game;
    if (game.kind == Game::Kind::Secret) {
      secrets[game.number] = secrets[game.number] || !result.passed();
    } else if (game.hasDeviousHost()) {
      devious[game.deviousNumber()] = devious[game.deviousNumber()] || !result.passed();
    } else if (!result.passed() && game.kind == Game::Kind::Typo) {
      others.push_back(concat("the secret ", game.number, " with a typo"));
    } else if (!result.passed()) {
      ++scripted;  // it is the hints that fail it, and its secret may well pass with others
    }
  }

  if (const std::vector<Range> runs = runsOf(devious); !runs.empty()) {
    others.insert(others.begin(), "devious " + listOf(runs));
  }
  if (scripted > 0) {
    others.push_back(counted(scripted, "run of hints", "runs of hints"));
  }

  std::string text = secrets.empty() ? "" : failingSecrets(secrets, settings);
  if (!others.empty()) {
    text += concat(secrets.empty() ? "Games" : "Other games", " that fail: ", joined(others, "; "),
                   "\n");
  }
  return wrapped(text) + pointerToMax(secrets, settings);
}

}  // namespace guess::grade
