// Signs in a game that can mean a bug or a wrong option. The advice names both, the bug first.
#pragma once

#include <string>

#include "grade/options/settings.hpp"
#include "grade/play/result.hpp"

namespace guess::grade {

// Each gives whole lines, or nothing if the game has no such sign.

// That a reply did not mean to a talking program what it means to us.
[[nodiscard]] std::string signOfWrongReplies(const Result& result, const Settings& settings);
// That it did not ask again after a typo. This one can only be a bug.
[[nodiscard]] std::string signOfMisreadTypo(const Result& result);
// A guess outside the range.
[[nodiscard]] std::string signOfWrongRange(const Result& result, const Settings& settings);

}  // namespace guess::grade
