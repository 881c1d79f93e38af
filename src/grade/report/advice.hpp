// The likely causes of a failure. Each function gives whole lines, or nothing if it does not apply.
#pragma once

#include <string>
#include <string_view>

#include "grade/play/result.hpp"
#include "grade/settings.hpp"

namespace guess::grade {

// For a bot that printed words, and so was probably written to talk to a person.
[[nodiscard]] std::string pointerToPrompt(std::string_view printed, const Settings& settings);

// For a talking program that seems not to have understood.
[[nodiscard]] std::string pointerToReplies(const Settings& settings);

// For a talking program that made no guess at all.
[[nodiscard]] std::string missingPrompt(const Result& result, const Settings& settings);

// For a solver whose time ran out before it found the number.
[[nodiscard]] std::string adviceOnTimeout(const Result& result, const Settings& settings);

}  // namespace guess::grade
