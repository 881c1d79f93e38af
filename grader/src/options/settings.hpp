// What the grader's command line asks for, and the help that describes it.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/arguments.hpp"
#include "guess/range.hpp"
#include "options/game.hpp"
#include "options/talk.hpp"

namespace guess::grade {

// The options about the dialogue that follow one --for.
struct OwnOptions {
  std::string picker;  // text from the path of one submission, or from a lone program's command
  Talk talk = {};
  std::optional<std::chrono::milliseconds> timeout = {};
  bool isStrict = false;  // the dialogue is right, so whatever goes wrong is the program's fault
};

struct Settings {
  Range range{1, 1000};
  bool hasGivenMax = false;
  int lies = 0;
  std::optional<Count> givenTries;
  Talk talk;
  std::uint64_t seed = 1;
  std::optional<std::chrono::milliseconds> givenTimeout;
  std::optional<Count> jobs;
  std::optional<Count> givenGames;
  std::vector<Game> chosenGames;         // to play and show in place of a full grading
  std::vector<std::string> submissions;  // of a class
  std::vector<OwnOptions> ownOptions;    // one for each --for
  // All that was given for the program in hand alone. The talk and the timeout above include it.
  OwnOptions own;
  std::optional<std::string> build;
  std::optional<std::string> reportsFolder;
  bool csv = false;
  bool help = false;
  bool version = false;
  std::vector<std::string> command;
  std::string folder;  // in which a submission's copy runs; for one program, empty
  std::string graderName = "guess-grade";  // as it was called, which may be with a path

  [[nodiscard]] bool programTalks() const { return !talk.prompts.empty(); }
  [[nodiscard]] Count tries() const;
  // For each turn of a talking program, or for a bot's whole game.
  [[nodiscard]] std::chrono::milliseconds timeout() const {
    return givenTimeout.value_or(std::chrono::seconds(programTalks() ? 10 : 2));
  }
  [[nodiscard]] Count mostGames() const { return givenGames.value_or(10'000); }
};

// Both throw UsageError. The first calls the second.
[[nodiscard]] Settings parseSettings(Arguments arguments);
void refuseConflicts(const Settings& settings);

[[nodiscard]] std::string helpText();

}  // namespace guess::grade
