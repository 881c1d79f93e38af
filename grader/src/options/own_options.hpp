// --for: options about the dialogue that are for one student.
#pragma once

#include <string>
#include <vector>

#include "options/settings.hpp"

namespace guess::grade {

// Throws UsageError unless each --for picks one program, and has options that go with the sheet's.
// In a class, --strict needs a --for.
void checkOwnOptions(const Settings& sheet);

// The sheet's settings with that submission's own.
[[nodiscard]] Settings settingsFor(const std::string& submission, const Settings& sheet);
// The same where there is no class.
[[nodiscard]] Settings settingsOfLoneProgram(const Settings& sheet);

// The options, as they are written in a shell after the --for, or nothing.
[[nodiscard]] std::string writtenOut(const OwnOptions& own);

// A --for that picks this submission, as it is written in a shell.
[[nodiscard]] std::string optionToPick(const std::string& submission, const Settings& sheet);
// The same where there is no class.
[[nodiscard]] std::string optionToPickCommand(const std::vector<std::string>& command);

}  // namespace guess::grade
