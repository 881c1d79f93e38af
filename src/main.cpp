// Arguments, terminal facts and entropy in; exit status out.
#include <algorithm>
#include <csignal>
#include <iostream>
#include <random>
#include <vector>

#include "cli/program.hpp"

// The device is closed again at once, or it could take the place of a closed stdin.
static std::uint64_t entropy() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>{}(device);
}

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);  // the game flushes each prompt itself
#ifdef SIGPIPE
  std::signal(SIGPIPE, SIG_IGN);  // a closed pipe is a failed write like any other
#endif

  const std::vector<std::string_view> arguments(argv + std::min(argc, 1), argv + argc);
  const guess::Console console{std::cin, std::cout, std::cerr, guess::setUpTerminal()};
  const guess::ExitStatus status = guess::runProgram(arguments, console, entropy());
  // Gives back what was read ahead, for the next program that shares the file.
  std::cin.clear();
  std::cin.seekg(std::cin.tellg());
  return static_cast<int>(status);
}
