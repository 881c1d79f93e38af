// What the command line asks for, and the help that describes it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/arguments.hpp"
#include "guess/range.hpp"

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

  // From --min and --max, or the game's usual ends where they were not given.
  [[nodiscard]] Range range() const;
};

// Throws UsageError.
[[nodiscard]] Options parseCommandLine(Arguments arguments);

[[nodiscard]] std::string helpText();

}  // namespace guess
