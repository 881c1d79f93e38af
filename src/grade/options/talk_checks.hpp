// Options for a talking program that are each well formed, but do not work together.
#pragma once

#include <string>
#include <vector>

#include "grade/options/settings.hpp"
#include "grade/options/talk.hpp"

namespace guess::grade {

// Throws UsageError.
void checkTalk(const Settings& settings);

// Texts that are most likely mistakes. They are not refused, since some program can pass with each.
[[nodiscard]] std::vector<std::string> doubtsAbout(const Talk& talk);

}  // namespace guess::grade
