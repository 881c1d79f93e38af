#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <iostream>

#include "benchmark/benchmark.hpp"
#include "guess/host.hpp"
#include "guess/review.hpp"

namespace guess::testing {
namespace {

using Seconds = std::chrono::duration<double>;

// The most work that the program does: a coached round against the devious host, in which the
// host, the review and the number line each have a search. Gives the slowest move.
Seconds playRound(int lies, Random& random) {
  const Range range{1, random.chance(1, 2) ? reach(lies) : random.pick({1, reach(lies)})};
  DeviousHost host(range, lies, random);
  Review review(Yardstick::WorstCase);
  ExactSearch numberLineSearch;
  Round round(range, lies);
  // Guesses near an end make for the longest rounds, and so for the most positions.
  const Count share = random.chance(1, 2) ? 1 : 8;
  Seconds slowest{};
  for (Hint hint = Hint::Higher; hint != Hint::Correct;) {
    const Candidates before = round.candidates();
    const Number guess = before.withRank(random.pick({0, (before.count() - 1) / share}));
    const auto start = std::chrono::steady_clock::now();
    hint = host.answer(guess);
    review.add(before, guess);
    static_cast<void>(numberLineSearch.shortestWin(round.candidatesAfter(guess, hint)));
    slowest = std::max<Seconds>(slowest, std::chrono::steady_clock::now() - start);
    round.record(guess, hint);
  }
  return slowest;
}

}  // namespace

void measureExactSearch() {
  std::cout << "Exact search      slowest move, s  peak memory, MiB\n";
  Seconds slowest{};
  for (int pass = 1; pass <= 3; ++pass) {
    Random random(5);
    for (int round = 0; round < 100; ++round) {
      slowest = std::max(slowest, playRound(1 + round % lieLimit, random));
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::cout << "  after " << pass << "00 rounds  " << slowest.count() << "             "
              << static_cast<double>(usage.ru_maxrss) / 1024 << '\n';
  }
}

}  // namespace guess::testing
