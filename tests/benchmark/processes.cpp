#include <fstream>
#include <iostream>
#include <string>

#include "benchmark/benchmark.hpp"
#include "benchmark/job.hpp"
#include "guess/guesser.hpp"
#include "guess/random.hpp"

namespace guess::testing {
namespace {

// A session in which each of the seed's secrets is found by bisection.
Job manyRounds(int rounds) {
  Job job{{"./guess", "--seed=1"}, std::to_string(rounds) + "_rounds.txt"};
  std::ofstream input(job.inputFile);
  Random random(1);
  for (int round = 1; round <= rounds; ++round) {
    const GuessGame game(random.pick({0, 99}));
    BinarySearchGuesser guesser({0, 99});
    for (Hint hint = Hint::Higher; hint != Hint::Correct;) {
      const Number guess = guesser.nextGuess();
      input << guess << '\n';
      hint = game.evaluate(guess);
      guesser.learn(guess, hint);
    }
    input << (round < rounds ? "Y\n" : "N\n");
  }
  return job;
}

}  // namespace

void measureProcesses() {
  std::ofstream("script.txt") << "49\n75\n63\n69\nY\n50\n25\n15\n20\n18\nN\n";
  Job game{{"./guess", "--secret=69", "--secret=18"}, "script.txt"};
  Job minimal{{"./minimal_game"}, "script.txt"};
  Job empty{{"./empty"}, "script.txt"};
  runInTurns({&game, &minimal, &empty}, 3000);

  Job shorter = manyRounds(20'000);
  Job longer = manyRounds(200'000);
  Job coached{{"./guess", "--seed=1", "--coach"}, longer.inputFile};
  runInTurns({&shorter, &longer}, 5);
  run(coached);

  std::cout << "Time\n"
            << "  scripted game / minimal C game   " << game.median() / minimal.median() << '\n'
            << "  empty program / minimal C game   " << empty.median() / minimal.median() << '\n'
            << "  200,000 rounds / 20,000 rounds   " << longer.median() / shorter.median() << '\n'
            << "Peak memory, KiB\n"
            << "  empty program                    " << empty.peakKibibytes << '\n'
            << "  minimal C game                   " << minimal.peakKibibytes << '\n'
            << "  scripted game                    " << game.peakKibibytes << '\n'
            << "  200,000 rounds                   " << longer.peakKibibytes << '\n'
            << "  200,000 coached rounds           " << coached.peakKibibytes << '\n';
}

}  // namespace guess::testing
