// The parts of the benchmark.
#pragma once

namespace guess::testing {

// Runs ./guess, ./minimal_game and ./empty.
void measureProcesses();
// Runs ./guess-grade, ./solver, ./talker and ./guess.
void measureGrader();
void measureExactSearch();
void measureGuessers();

}  // namespace guess::testing
