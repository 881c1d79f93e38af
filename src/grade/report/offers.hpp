// Options that are made of a program's own words, and quoted so that they can be pasted.
#pragma once

#include <optional>
#include <string>

#include "grade/options/settings.hpp"
#include "grade/play/result.hpp"

namespace guess::grade {

struct PromptOffer {
  std::string option;
  bool isLikely = false;  // its number is near the middle of those that were left
};

// For a program that waited or exited before it found the number: the --prompt that would have
// matched a number in its last lines.
[[nodiscard]] std::optional<PromptOffer> promptOffer(const Result& result,
                                                     const Settings& settings);

// The --answer to the question at which it waited, with a likely reply.
[[nodiscard]] std::optional<std::string> answerOffer(const Result& result,
                                                     const Settings& settings);

}  // namespace guess::grade
