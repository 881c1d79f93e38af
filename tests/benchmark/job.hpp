// A command whose time and memory are measured.
#pragma once

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <string>
#include <vector>

namespace guess::testing {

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

inline void run(Job& job) {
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
    dup2(STDOUT_FILENO, STDERR_FILENO);  // or it might draw on a terminal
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
inline void runInTurns(const std::vector<Job*>& jobs, int times) {
  for (int turn = 0; turn < times; ++turn) {
    for (Job* job : jobs) {
      run(*job);
    }
  }
}

}  // namespace guess::testing
