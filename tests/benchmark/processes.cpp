#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <iostream>
#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

#include "benchmark/benchmark.hpp"
#include "guess/guesser.hpp"
#include "guess/random.hpp"

namespace guess::testing {
namespace {

struct Job {
  std::vector<std::string> command;
  std::string inputFile;
  int expectedStatus = 0;
  std::string outputFile = "/dev/null";
  std::vector<double> seconds = {};
  long peakKibibytes = 0;

  [[nodiscard]] double median() {
    std::sort(seconds.begin(), seconds.end());
    return seconds[seconds.size() / 2];
  }
};

void run(Job& job) {
  std::vector<char*> argv;
  for (std::string& word : job.command) {
    argv.push_back(word.data());
  }
  argv.push_back(nullptr);

  const auto start = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child == 0) {
    dup2(open(job.inputFile.c_str(), O_RDONLY), STDIN_FILENO);
    dup2(open(job.outputFile.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0644), STDOUT_FILENO);
    dup2(STDOUT_FILENO, STDERR_FILENO);  // on a terminal, the grader would draw its progress
    execv(argv[0], argv.data());
    _exit(127);
  }
  int status = 0;
  rusage usage{};
  if (wait4(child, &status, 0, &usage) != child || !WIFEXITED(status) ||
      WEXITSTATUS(status) != job.expectedStatus) {
    throw std::runtime_error(job.command[0] + " failed");
  }
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  job.seconds.push_back(taken.count());
  job.peakKibibytes = std::max(job.peakKibibytes, usage.ru_maxrss);
}

// In turns, so that a change in the machine's load falls on all alike.
void runInTurns(const std::vector<Job*>& jobs, int times) {
  for (int turn = 0; turn < times; ++turn) {
    for (Job* job : jobs) {
      run(*job);
    }
  }
}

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

// The games in a pass, which its first line gives as "PASS 1005 of 1005".
int gamesOf(const Job& grader) {
  Job once = grader;
  once.outputFile = "report.txt";
  run(once);
  std::string verdict;
  int games = 0;
  std::ifstream(once.outputFile) >> verdict >> games;
  return games;
}

// Sets grading against launching the solver, with no input, once for each game.
void compareWithLaunches(const std::string& name, const std::vector<std::string>& options,
                         const Job& solver, int turns) {
  Job allCores{{"./guess-grade"}, "/dev/null"};
  allCores.command.insert(allCores.command.end(), options.begin(), options.end());
  allCores.command.emplace_back("--");
  allCores.command.insert(allCores.command.end(), solver.command.begin(), solver.command.end());
  Job oneJob = allCores;
  oneJob.command.insert(oneJob.command.begin() + 1, "--jobs=1");

  const int games = gamesOf(allCores);
  Job launches = solver;
  for (int turn = 0; turn < turns; ++turn) {
    Job launch = solver;
    runInTurns({&launch}, games);
    launches.seconds.push_back(std::accumulate(launch.seconds.begin(), launch.seconds.end(), 0.0));
    runInTurns({&oneJob, &allCores}, 1);
  }
  std::cout << "Grading " << name << ", " << games << " games\n"
            << "  one job / as many launches       " << oneJob.median() / launches.median() << '\n'
            << "  one job / a job for each core    " << oneJob.median() / allCores.median() << '\n'
            << "  peak memory, KiB                 " << allCores.peakKibibytes << '\n';
}

// Sets a whole grading of student.py against its game with the secret 100.
void compareWithOneGame(const std::string& manner, int expectedStatus) {
  Job all{{"./guess-grade", "--max=100", "--prompt=Is it", "--cheat=You cheated", "--typo=x", "--",
           "python3", "student.py", manner},
          "/dev/null",
          expectedStatus};
  Job one = all;
  one.command.insert(one.command.begin() + 1, "--secret=100");
  runInTurns({&one, &all}, 1);
  std::cout << "Grading a Python program that " << manner << '\n'
            << "  all 208 games / one game         " << all.median() / one.median() << '\n'
            << "  all 208 games, seconds           " << all.median() << '\n';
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

void measureGrader() {
  compareWithLaunches("a bot", {}, {{"./solver"}, "/dev/null"}, 9);
  compareWithLaunches("a talking program", {"--prompt=Is it"}, {{"./talker"}, "/dev/null"}, 9);
  compareWithLaunches("a talking program with two more questions",
                      {"--prompt=Is it", "--answer=Highest number?=1000", "--answer=Play again?=n"},
                      {{"./talker", "more"}, "/dev/null"}, 9);
  constexpr int notFound = 4;  // the game's status when its input ends early
  compareWithLaunches("the walk of 1 to 100 with three lies",
                      {"--max=100", "--lies=3", "--tries=16"},
                      {{"./guess", "--reverse", "--bot", "--lies=3"}, "/dev/null", notFound}, 3);
  compareWithOneGame("pauses", 0);
  compareWithOneGame("floods", 1);
}

}  // namespace guess::testing
