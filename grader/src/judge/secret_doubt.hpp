// The doubt about a program that must be told the secret, and takes an --answer for that.
#pragma once

#include <optional>

#include "judge/doubts.hpp"
#include "judge/scorecard.hpp"
#include "options/settings.hpp"

namespace guess::grade {

[[nodiscard]] std::optional<Doubt> doubtAboutToldSecret(const Scorecard& scorecard,
                                                        const Settings& settings);

}  // namespace guess::grade
