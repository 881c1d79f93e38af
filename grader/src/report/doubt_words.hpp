// How a doubt is put to a person.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/doubts.hpp"
#include "options/settings.hpp"

namespace guess::grade {

[[nodiscard]] std::string whatWasUnclear(const Doubt& doubt, const Settings& settings);

// For whoever runs the grader: sentences that each end in an option to add, after the --for that
// picks the student.
[[nodiscard]] std::vector<std::string> adviceOn(const Doubt& doubt, const Settings& settings,
                                                std::string_view forOption);

}  // namespace guess::grade
