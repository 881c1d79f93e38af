// --for: options about the dialogue that are for one student of a class.
#pragma once

#include <string>
#include <vector>

#include "options/settings.hpp"

namespace guess::grade {

// Throws UsageError unless each --for picks one submission, and its options go with the sheet's.
void checkOwnOptions(const Settings& sheet);

// The sheet's settings with that submission's own.
[[nodiscard]] Settings settingsFor(const std::string& submission, const Settings& sheet);

// Its own options, as they are written in a shell, or nothing.
[[nodiscard]] std::string optionsGivenFor(const std::string& submission, const Settings& sheet);

// A --for that picks this submission, as it is written in a shell.
[[nodiscard]] std::string optionToPick(const std::string& submission, const Settings& sheet);

}  // namespace guess::grade
