// The doubts about whether a program took our replies to its guesses as they were meant.
#pragma once

#include <optional>
#include <string>

#include "judge/doubts.hpp"
#include "judge/scorecard.hpp"
#include "options/settings.hpp"
#include "options/talk.hpp"
#include "play/result.hpp"

namespace guess::grade {

// Whether the question of the game's first guess names the reply. Earlier words do not count:
//     Piensa un numero entre 1 y 15.
//     Rules? (y/n)
//     Is it 8? (h/l/c)
[[nodiscard]] bool firstQuestionNames(const std::string& reply, const Result& game,
                                      const Talk& talk);

// Whether each first hint sent its second guess the wrong way, and both hints were tried.
[[nodiscard]] bool hintsGoWrongWay(const Scorecard& scorecard);

[[nodiscard]] std::optional<Doubt> doubtAboutExample(const Scorecard& scorecard,
                                                     const Settings& settings);
[[nodiscard]] std::optional<Doubt> doubtAboutHints(const Scorecard& scorecard,
                                                   const Settings& settings);
[[nodiscard]] std::optional<Doubt> doubtAboutRightReply(const Scorecard& scorecard,
                                                        const Settings& settings);

}  // namespace guess::grade
