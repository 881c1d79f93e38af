// Arguments to Options, and the help that describes them.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "cli/options.hpp"

namespace guess {

struct UsageError : std::runtime_error {
  explicit UsageError(const std::string& cause)
      : std::runtime_error("guess: " + cause + "; see guess --help\n") {}
};

// Throws UsageError.
[[nodiscard]] Options parseCommandLine(std::span<const std::string_view> arguments);

[[nodiscard]] std::string helpText();
[[nodiscard]] std::string versionText();

}  // namespace guess
