// What the grader's command line asks for, and the help that describes it.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/arguments.hpp"
#include "grade/options/game.hpp"
#include "grade/options/talk.hpp"
#include "guess/range.hpp"

namespace guess::grade {

struct Settings {
  Range range{1, 1000};
  int lies = 0;
  std::optional<Count> givenTries;
  Talk talk;
  std::uint64_t seed = 1;
  std::chrono::milliseconds timeout{2000};
  // No option sets this. It is what a failed solver gets, to finish what it was writing.
  std::chrono::milliseconds timeForLastWords{100};
  std::optional<Count> jobs;
  std::optional<Count> givenGames;
  std::vector<Game> chosenGames;  // to play and show in place of a full grading
  bool csv = false;
  bool help = false;
  bool version = false;
  std::vector<std::string> command;
  std::string graderName = "guess-grade";  // as it was called, which may be with a path

  [[nodiscard]] Count tries() const { return givenTries.value_or(guessesNeeded(range.size())); }
  // A solver may make the same guess again after a typo.
  [[nodiscard]] Count triesIn(const Game& game) const {
    const bool hasOneMore = game.kind == Game::Kind::Typo && tries() < INT64_MAX;
    return hasOneMore ? tries() + 1 : tries();
  }
  [[nodiscard]] Count mostGames() const { return givenGames.value_or(10'000); }
  [[nodiscard]] bool solverTalks() const { return !talk.prompts.empty(); }
};

// Throws UsageError.
[[nodiscard]] Settings parseSettings(Arguments arguments);

// The option that chooses a game of this kind.
[[nodiscard]] std::string_view optionFor(Game::Kind kind);

[[nodiscard]] std::string helpText();

}  // namespace guess::grade
