// Where the grader may have misunderstood a talking program, and so must give no mark.
// A bot's protocol leaves no room for that.
//
// An option only gives a student's words, and a doubt lasts for as long as its signs do. Only
// --strict ends it, and that is up to the marks: nothing here looks at that option.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/offers.hpp"
#include "judge/scorecard.hpp"
#include "options/settings.hpp"
#include "play/result.hpp"

namespace guess::grade {

struct Doubt {
  enum class Reason {
    // --replies
    Hints,       // it may take other replies for too high and too low
    Direction,   // it may take the same two, the other way round
    RightReply,  // it may take another for a right guess
    // --answer
    Example,          // what we took for its first guess may be only that
    SecondQuestion,   // it may take other replies at "High or low?"
    UnknownQuestion,  // or a guess in unknown words
    RefusedAnswer,    // it ended with no guess, perhaps because of our answer
    BareEnter,        // that may have chosen another range, or a slow mode
    LastQuestion,     // its ending may be the fault of a reply that it does not take
    AskedOrStated,    // the last number of a gap
    // One other option each
    UnknownWords,  // --prompt: it may have guessed or stated a number that no prompt reads
    StrayPrompt,   // --prompt: the student's own may read something that is no guess
    Accusation,    // --cheat: it may have other words for that
    Count,         // --count: and so for that
    AgainReply,    // --again
    Asleep,        // --timeout
    // The manual says that these cannot be graded.
    ToldSecret,
    SilentWait,
  };

  Reason reason;
  const Result* game;              // one of the scorecard, which shows it
  std::vector<Offer> offers = {};  // they might settle it
  std::string prompt = {};         // the stray one

  // Then it takes a game with the opposite hints to show it again.
  [[nodiscard]] bool restsOnBothHints() const {
    return reason == Reason::Example || reason == Reason::Hints || reason == Reason::Direction ||
           reason == Reason::SecondQuestion;
  }
};

// Adds it, if there is one, and if it says something new.
void addDoubt(std::vector<Doubt>& doubts, const std::optional<Doubt>& doubt);

// Each of these leaves every mark unknown. The likeliest comes first.
[[nodiscard]] std::vector<Doubt> doubtsAboutProgram(const Scorecard& scorecard,
                                                    const Settings& settings);
// These are about one part of one game.
[[nodiscard]] std::optional<Doubt> doubtAboutSearch(const Result& game, const Settings& settings);
[[nodiscard]] std::optional<Doubt> doubtAboutEnding(const Result& game, const Scorecard& scorecard);
[[nodiscard]] std::optional<Doubt> doubtAboutMissingCount(const Result& game,
                                                          const Scorecard& scorecard);

}  // namespace guess::grade
