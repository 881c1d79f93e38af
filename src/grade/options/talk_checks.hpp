// Options for a talking program that are each well formed, but do not work together.
#pragma once

#include "grade/options/settings.hpp"

namespace guess::grade {

// Throws UsageError.
void checkTalk(const Settings& settings);

}  // namespace guess::grade
