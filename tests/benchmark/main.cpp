#include <exception>
#include <iomanip>
#include <iostream>

#include "benchmark/benchmark.hpp"

int main() {
  try {
    std::cout << std::fixed << std::setprecision(2);
    guess::testing::measureProcesses();
    guess::testing::measureExactSearch();
    guess::testing::measureGuessers();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
