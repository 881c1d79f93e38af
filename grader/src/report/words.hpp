// What to call the way in which a game ended.
#pragma once

#include <string>

#include "guess/hint.hpp"
#include "options/settings.hpp"
#include "play/result.hpp"

namespace guess::grade {

// What is typed for this hint.
[[nodiscard]] std::string replyFor(Hint hint, const Settings& settings);

struct Names {
  std::string plain;  // a beginner's words, as in "crashed (segmentation fault)"
  std::string cause;  // for the CSV, which programs read, so these words are fixed
};

// The verdict is that on the whole result, or on a part of it.
[[nodiscard]] Names namesOf(Verdict verdict, const Result& result, const Settings& settings);
// The plain name, and whether that was after the right guess.
[[nodiscard]] std::string whatHappened(Verdict verdict, const Result& result,
                                       const Settings& settings);

// The failure, and after it the line of a compiler's or an interpreter's output that tells why.
[[nodiscard]] std::string withCauseIn(const std::string& output, const std::string& failure);

}  // namespace guess::grade
