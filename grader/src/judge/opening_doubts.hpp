// The doubts about what happened before a program's first guess.
#pragma once

#include <optional>

#include "judge/doubts.hpp"
#include "judge/scorecard.hpp"
#include "options/settings.hpp"

namespace guess::grade {

[[nodiscard]] std::optional<Doubt> doubtAboutLackOfGuesses(const Scorecard& scorecard,
                                                           const Settings& settings);
[[nodiscard]] std::optional<Doubt> doubtAboutAnsweredGuesses(const Scorecard& scorecard,
                                                             const Settings& settings);
[[nodiscard]] std::optional<Doubt> doubtAboutBareEnter(const Scorecard& scorecard,
                                                       const Settings& settings);

}  // namespace guess::grade
