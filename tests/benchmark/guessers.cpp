#include <algorithm>
#include <chrono>
#include <iomanip>
#include <iostream>
#include <stdexcept>
#include <string>
#include <utility>

#include "benchmark/benchmark.hpp"
#include "guess/host.hpp"
#include "support/duel.hpp"
#include "support/optimum.hpp"

namespace guess::testing {
namespace {

constexpr Range hundred{1, 100};

struct Sample {
  int worst = 0;
  double mean = 0;
};

// Against the lying host, with every secret of 1 to 100 equally often, or else random secrets.
template <typename MakeGuesser>
Sample sample(Range range, int lies, MakeGuesser makeGuesser) {
  const int games = range == hundred ? 20'000 : 2000;
  Random random(1);
  Sample result;
  for (int game = 0; game < games; ++game) {
    const GuessGame secret(range == hundred ? 1 + game % 100 : random.pick(range));
    const int guesses = duel(makeGuesser(), LyingHost(secret, range, lies, random));
    if (guesses == 0) {
      throw std::runtime_error("a guesser lost");
    }
    result.worst = std::max(result.worst, guesses);
    result.mean += static_cast<double>(guesses) / games;
  }
  return result;
}

void printRow(const std::string& name, int worst, const char* method, double mean,
              const std::string& best) {
  std::cout << "  " << std::left << std::setw(23) << name << std::right << std::setw(5) << worst
            << "  " << std::left << std::setw(10) << method << std::right << std::setw(7) << mean
            << "  " << best << '\n';
}

void measureHonestGuessers() {
  const std::string best = "worst 7, mean 5.80";
  printRow("bisect, 1 to 100", worstCase(BinarySearchGuesser(hundred)), "exhaustive",
           sample(hundred, 0, [] { return BinarySearchGuesser(hundred); }).mean, best);

  Random random(2);
  const Sample picked = sample(hundred, 0, [&] { return RandomGuesser(hundred, random); });
  printRow("random, 1 to 100", picked.worst, "sampled", picked.mean, best);
  const Sample drawn = sample(hundred, 0, [&] { return PerfectGuesser(hundred, 0, random); });
  printRow("perfect, 1 to 100", drawn.worst, "sampled", drawn.mean, best);
}

std::string optimumOnHundred(int lies) {
  const auto needed = shortestWinOn(hundred, lies);
  return needed ? "worst " + std::to_string(*needed) : "-";
}

// PerfectGuesser's moves within reach, with one memory for all games so that they are quick.
class SharingGuesser final : public Guesser {
 public:
  SharingGuesser(int lies, ExactSearch& search) : round_(hundred, lies), search_(search) {}

  Number nextGuess() override { return search_.balancedGuess(round_.candidates()); }
  void learn(Number guess, Hint hint) override { round_.record(guess, hint); }
  [[nodiscard]] bool detectsCheating() const override { return round_.candidates().empty(); }

 private:
  Round round_;
  ExactSearch& search_;
};

void measurePerfectGuesser() {
  for (int lies = 1; hundred.size() <= reach(lies); ++lies) {
    ExactSearch search;
    const auto newGuesser = [&] { return SharingGuesser(lies, search); };
    printRow("perfect, lies " + std::to_string(lies), worstCase(newGuesser()), "exhaustive",
             sample(hundred, lies, newGuesser).mean, optimumOnHundred(lies));
  }
}

void measureLieTolerantGuesser() {
  for (int lies = 1; lies <= lieLimit; ++lies) {
    const auto newGuesser = [lies] { return LieTolerantGuesser(hundred, lies); };
    printRow("lies " + std::to_string(lies) + ", 1 to 100", worstCase(newGuesser()), "exhaustive",
             sample(hundred, lies, newGuesser).mean, optimumOnHundred(lies));
  }
  Random random(3);
  for (const auto& [name, range] :
       {std::pair{"10^6", Range{1, 1'000'000}}, {"10^18", Range{1, numberLimit}}}) {
    const auto newGuesser = [numbers = range] { return LieTolerantGuesser(numbers, 1); };
    Sample lied = sample(range, 1, newGuesser);
    for (int game = 0; game < 200; ++game) {
      lied.worst = std::max(lied.worst, duel(newGuesser(), DeviousHost(range, 1, random)));
    }
    printRow(std::string("lies 1, 1 to ") + name, lied.worst, "sampled", lied.mean, "-");
  }

  int optimal = 0;
  for (Count size = 1; size <= largestSettled[0].back(); ++size) {
    optimal += worstCase(LieTolerantGuesser({1, size}, 1)) == optimum(size, 1) ? 1 : 0;
  }
  std::cout << "Sizes up to 767 with an optimal worst case for one lie: " << optimal << '\n';
}

// Each move is timed by its quickest of five tries, which leaves out the scheduler's pauses.
void measureSlowestMove() {
  using Milliseconds = std::chrono::duration<double, std::milli>;
  Random random(4);
  DeviousHost host(widestRange, lieLimit, random);
  LieTolerantGuesser guesser(widestRange, lieLimit);
  Milliseconds slowest{};
  for (Hint hint = Hint::Higher; hint != Hint::Correct;) {
    Milliseconds quickest = Milliseconds::max();
    Number guess = 0;
    for (int attempt = 0; attempt < 5; ++attempt) {
      const auto start = std::chrono::steady_clock::now();
      guess = guesser.nextGuess();
      quickest = std::min<Milliseconds>(quickest, std::chrono::steady_clock::now() - start);
    }
    slowest = std::max(slowest, quickest);
    hint = host.answer(guess);
    guesser.learn(guess, hint);
  }
  std::cout << "Slowest move by the weight, 5 lies on the widest range: " << slowest.count()
            << " ms\n";
}

}  // namespace

void measureGuessers() {
  std::cout << "Guesses                  worst               mean  known optimum\n";
  measureHonestGuessers();
  measurePerfectGuesser();
  measureLieTolerantGuesser();
  measureSlowestMove();
}

}  // namespace guess::testing
