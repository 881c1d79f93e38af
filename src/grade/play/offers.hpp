// Options that would let the grader understand a turn that it did not.
#pragma once

#include <string>
#include <vector>

#include "grade/options/settings.hpp"
#include "grade/options/talk.hpp"
#include "grade/play/result.hpp"

namespace guess::grade {

struct Offer {
  enum class Kind { Prompt, Answer };  // the answer is a bare Enter

  Kind kind = Kind::Prompt;
  std::string words;

  // As it is written in a shell.
  [[nodiscard]] std::string option() const;
  void addTo(Talk& talk) const;
};

// The likeliest comes first. Most games have none.
[[nodiscard]] std::vector<Offer> offersFor(const Result& result, const Settings& settings);

}  // namespace guess::grade
