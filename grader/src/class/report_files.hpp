// The folder of reports, in which no file but an earlier report or an empty one is ever replaced.
#pragma once

#include <string>
#include <vector>

namespace guess::grade {

// It depends on nothing but this path, and no other path has it.
[[nodiscard]] std::string reportNameFor(const std::string& submission);

// These throw std::runtime_error, which names the file.
void prepareReportsFolder(const std::string& folder, const std::vector<std::string>& submissions);
void writeReport(const std::string& folder, const std::string& submission, const std::string& text);

// A teacher can keep a report so, with the comments that they have added to it.
[[nodiscard]] bool hasReadOnlyReport(const std::string& folder, const std::string& submission);
// Whether its report there is a grade, and not an error.
[[nodiscard]] bool hasEarlierGrade(const std::string& folder, const std::string& submission);

}  // namespace guess::grade
