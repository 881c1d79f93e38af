// Where the grader may have misunderstood a talking program, and so must give no mark.
// A bot's protocol leaves no room for that.
#pragma once

#include <optional>
#include <vector>

#include "judge/offers.hpp"
#include "judge/scorecard.hpp"
#include "options/settings.hpp"
#include "play/result.hpp"

namespace guess::grade {

struct Doubt {
  enum class Reason {
    Example,     // what we took for its first guess may be only that
    Hints,       // it may want other replies for too high and too low
    RightReply,  // the same for a right guess
    UnknownQuestion,
    UnknownWords,  // it ended, perhaps with a guess that has no prompt
    Asleep,        // when its time ran out
    LastQuestion,  // its ending may be the fault of a reply that we made up
  };

  Reason reason;
  const Result* game;              // one of the scorecard, which shows it
  std::vector<Offer> offers = {};  // they might settle it

  // Then it takes a game with the opposite hints to show it again.
  [[nodiscard]] bool restsOnBothHints() const {
    return reason == Reason::Example || reason == Reason::Hints;
  }
};

// This one leaves every mark unknown.
[[nodiscard]] std::optional<Doubt> doubtAboutProgram(const Scorecard& scorecard,
                                                     const Settings& settings);
// These are about one part of one game.
[[nodiscard]] std::optional<Doubt> doubtAboutSearch(const Result& result, const Settings& settings);
[[nodiscard]] std::optional<Doubt> doubtAboutEnding(const Result& result,
                                                    const Scorecard& scorecard);

}  // namespace guess::grade
