// What the command line asks for, and the help that describes it.
#pragma once

#include <vector>

#include "common/arguments.hpp"

namespace guess {

enum class Strategy { Bisect, Random, Perfect };

struct Options {
  bool reverse = false;
  bool once = false;
  bool forgiving = false;
  bool devious = false;
  bool coach = false;
  bool bot = false;
  bool help = false;
  bool version = false;
  int lies = 0;
  std::optional<Number> min;
  std::optional<Number> max;
  std::optional<Count> tries;
  std::optional<std::uint64_t> seed;
  std::optional<Strategy> strategy;
  std::vector<Number> secrets;

  [[nodiscard]] Range range() const {
    return {min.value_or(reverse ? 1 : 0), max.value_or(reverse ? 100 : 99)};
  }
};

// These two throw UsageError.
[[nodiscard]] Options parseCommandLine(Arguments arguments);
void checkRange(Range range, const std::vector<Number>& secrets);

[[nodiscard]] std::string helpText();

}  // namespace guess
