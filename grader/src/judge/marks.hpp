// A mark for each thing that the sheet asks. One fault costs one mark, and each rests on evidence.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/doubts.hpp"
#include "judge/scorecard.hpp"
#include "options/settings.hpp"
#include "options/talk.hpp"
#include "play/result.hpp"

namespace guess::grade {

enum class Earned { NotAsked, Yes, No, Unknown };

struct Mark {
  std::string_view name;
  Earned earned = Earned::NotAsked;
  // A game of the scorecard that shows why it is lost, unless it found under half of the secrets.
  const Result* example = nullptr;
  Verdict fault = Verdict::Passed;  // of that game, if it is lost
  std::vector<const Result*> gamesLost = {};
  std::vector<Doubt> doubts = {};  // why it is unknown, unless other faults hide it
};

// Programs read these as the names of columns, so they and their order are fixed.
[[nodiscard]] std::vector<std::string> markNames(const Settings& settings);
[[nodiscard]] std::vector<std::string> marksAskedBy(const Talk& talk);
// One for each of the columns.
[[nodiscard]] std::vector<Mark> marksFor(const Scorecard& scorecard, const Settings& settings);

// Those of all the marks, each once.
[[nodiscard]] std::vector<Doubt> doubtsIn(const std::vector<Mark>& marks);

enum class Standing { Pass, Fail, Unclear, Error };

// "PASS" and so on.
[[nodiscard]] std::string nameOf(Standing standing);

// Never Error, which is for a program that has no marks.
[[nodiscard]] Standing standingWith(const std::vector<Mark>& marks);

}  // namespace guess::grade
