// How a doubt is put to a person.
#pragma once

#include <string>

#include "judge/doubts.hpp"
#include "options/settings.hpp"

namespace guess::grade {

[[nodiscard]] std::string whatWasUnclear(const Doubt& doubt, const Settings& settings);
// The same in a few words.
[[nodiscard]] std::string briefly(Doubt::Reason reason);

}  // namespace guess::grade
