// A mark for each thing that the sheet asks, so that one fault costs one mark.
#pragma once

#include <array>
#include <optional>

#include "grade/options/settings.hpp"
#include "grade/scorecard.hpp"
#include "guess/range.hpp"

namespace guess::grade {

enum class Mark { NotAsked, Yes, No };

struct Marks {
  Mark finds = Mark::NotAsked;
  Mark quick = Mark::NotAsked;
  Mark ends = Mark::NotAsked;
  Mark count = Mark::NotAsked;
  Mark cheat = Mark::NotAsked;
  Mark typo = Mark::NotAsked;
  std::optional<Count> worst = {};  // the most guesses in which it found a secret

  [[nodiscard]] std::array<Mark, 6> all() const { return {finds, quick, ends, count, cheat, typo}; }
};

// The same settings, with as many tries as it may take to find a secret at all.
[[nodiscard]] Settings withTriesToFind(Settings sheet);

// The games must have been played with those tries.
[[nodiscard]] Marks marksFor(const Scorecard& scorecard, const Settings& sheet);

// For the report: a game that took more than the sheet's own tries has run out of them.
[[nodiscard]] Scorecard heldToTries(Scorecard scorecard, const Settings& sheet);

}  // namespace guess::grade
