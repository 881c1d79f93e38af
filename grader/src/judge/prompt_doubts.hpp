// The doubts about whether the prompts read all of a program's numbers, and no others.
#pragma once

#include <optional>

#include "judge/doubts.hpp"
#include "judge/scorecard.hpp"
#include "options/settings.hpp"
#include "options/talk.hpp"
#include "play/result.hpp"

namespace guess::grade {

[[nodiscard]] std::optional<Doubt> doubtAboutStatement(const Scorecard& scorecard,
                                                       const Settings& settings);
[[nodiscard]] std::optional<Doubt> doubtAboutOwnPrompts(const Scorecard& scorecard,
                                                        const Settings& settings);

// Whether it may have stated the secret in this one game.
[[nodiscard]] std::optional<Doubt> doubtAboutMissedSecret(const Result& game, const Talk& talk);

}  // namespace guess::grade
