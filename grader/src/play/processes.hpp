// The two kinds of real program.
#pragma once

#include <atomic>
#include <memory>

#include "options/settings.hpp"
#include "os/child.hpp"
#include "play/program.hpp"

namespace guess::grade {

// Each throws StartFailure, or std::system_error if the system has no room for the process.

// On pipes, with one time limit for the whole game.
[[nodiscard]] std::unique_ptr<Program> startBot(const Settings& settings);

// On a terminal. `waitsUnseen` is for all the games of a grading: the first in which the program
// turns out to wait unseen sets it, and from then on silence counts as waiting.
[[nodiscard]] std::unique_ptr<Program> startTalker(const Settings& settings,
                                                   std::atomic<bool>& waitsUnseen);

// Whichever of the two the settings call for.
[[nodiscard]] inline std::unique_ptr<Program> startProcess(const Settings& settings,
                                                           std::atomic<bool>& waitsUnseen) {
  return settings.programTalks() ? startTalker(settings, waitsUnseen) : startBot(settings);
}

[[nodiscard]] inline Stop stopAt(Exit exit) {
  return {exit.bySignal ? Stop::Kind::Crashed : Stop::Kind::Exited, exit.number};
}

[[nodiscard]] inline Stop stopAtTimeout(const Child& child) {
  return {child.isBusy() ? Stop::Kind::Busy : Stop::Kind::Idle};
}

}  // namespace guess::grade
