// The command that plays one game again.
#pragma once

#include <optional>
#include <string>

#include "judge/doubts.hpp"
#include "options/settings.hpp"
#include "play/result.hpp"

namespace guess::grade {

// Ready to paste into a shell beside the source, so it starts with any build. It has only those
// options that could change the game or its verdict.
[[nodiscard]] std::string replayCommand(const Result& result, const std::optional<Doubt>& doubt,
                                        const Settings& settings);

}  // namespace guess::grade
