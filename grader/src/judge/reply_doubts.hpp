// The doubts about whether a program took our replies to its guesses as they were meant.
#pragma once

#include <optional>

#include "judge/doubts.hpp"
#include "judge/scorecard.hpp"
#include "options/settings.hpp"
#include "play/result.hpp"

namespace guess::grade {

// Whether it is known to take the replies for too high and too low: the opening of this game names
// them, or --for gave them.
[[nodiscard]] bool takesHints(const Result& game, const Settings& settings);

// Whether each first hint sent its second guess the wrong way, and both hints were tried.
[[nodiscard]] bool hintsGoWrongWay(const Scorecard& scorecard);

[[nodiscard]] std::optional<Doubt> doubtAboutExample(const Scorecard& scorecard,
                                                     const Settings& settings);
[[nodiscard]] std::optional<Doubt> doubtAboutHints(const Scorecard& scorecard,
                                                   const Settings& settings);
[[nodiscard]] std::optional<Doubt> doubtAboutRightReply(const Scorecard& scorecard,
                                                        const Settings& settings);

}  // namespace guess::grade
