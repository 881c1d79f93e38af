// The parts of the benchmark.
#pragma once

namespace guess::testing {

// Runs ./guess, ./minimal_game and ./empty.
void measureProcesses();
void measureExactSearch();
void measureGuessers();

}  // namespace guess::testing
