// The farewell: what a talking program does after its right guess.
#pragma once

#include "grade/options/talk.hpp"
#include "grade/play/program.hpp"
#include "grade/play/result.hpp"

namespace guess::grade {

// Plays on from the turn that had the right guess, and adds what it sees to the search's result.
void hearFarewell(Program& talker, const Talk& talk, const Output& rightGuess, Result& result);

}  // namespace guess::grade
