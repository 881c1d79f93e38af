// The values that only the grader's options take. Each reader throws UsageError.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/arguments.hpp"
#include "guess/guess_game.hpp"
#include "options/game.hpp"
#include "options/talk.hpp"

namespace guess::grade {

inline constexpr std::chrono::milliseconds longestTimeout = std::chrono::hours(1);

// Seconds, as in "2" or "0.25".
[[nodiscard]] std::chrono::milliseconds timeoutIn(OptionValue value);
// The other way round.
[[nodiscard]] std::string inSeconds(std::chrono::milliseconds time);

// A secret such as "37", or a gap such as "37.5".
[[nodiscard]] Game gameWithSecretIn(OptionValue value);
// Hints, as in "higher,lower".
[[nodiscard]] std::vector<Hint> scriptIn(OptionValue value);
// The other way round: the option and the value that choose a game.
[[nodiscard]] std::string_view optionFor(Game::Kind kind);
[[nodiscard]] std::string optionValueFor(const Game& game);

[[nodiscard]] std::string pathIn(OptionValue value);
[[nodiscard]] std::string promptIn(OptionValue value);
[[nodiscard]] std::string cheatIn(OptionValue value);
[[nodiscard]] std::string lineToTypeIn(OptionValue value);
// As in "in {} guess".
[[nodiscard]] std::string countIn(OptionValue value);
// As in "h,l,y".
[[nodiscard]] Replies repliesIn(OptionValue value);
// As in "Play again?=n" or "high or low?=h|l".
[[nodiscard]] Answer answerIn(OptionValue value);
// The other way round: the words of a command line, without --typo and --again.
[[nodiscard]] std::vector<std::string> optionsOfDialogue(
    const Talk& talk, std::optional<std::chrono::milliseconds> timeout);

}  // namespace guess::grade
