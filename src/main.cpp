// The way from here to the loops of the two games:
//
//   runProgram        in cli/program.cpp    reads the options
//     playGame        in cli/program.cpp    makes the player, and picks one of these two:
//       playClassic   in game/classic.cpp   the play-again loop
//         playRound   in game/classic.cpp   the guess loop
//       playReverse   in game/reverse.cpp   the loop in which the computer guesses
#include "cli/program.hpp"
#include "common/arguments.hpp"
#include "console/entropy.hpp"
#include "console/standard_streams.hpp"

int main(int argc, char** argv) {
  const guess::StandardStreams streams;
  const auto arguments = guess::argumentsAfterName(argc, argv);
  return static_cast<int>(guess::runProgram(arguments, streams.console(), guess::entropy()));
}
