// The grader's time and memory. It runs ./guess-grade, ./solver, ./talker and ./guess.
#include <exception>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

#include "benchmark/job.hpp"

namespace guess::testing {
namespace {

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

}  // namespace
}  // namespace guess::testing

int main() {
  try {
    std::cout << std::fixed << std::setprecision(2);
    guess::testing::measureGrader();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
