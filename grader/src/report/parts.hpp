// The parts of a report. Each is empty where it would say nothing.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "judge/doubts.hpp"
#include "judge/marks.hpp"
#include "judge/scorecard.hpp"
#include "options/settings.hpp"
#include "play/result.hpp"

namespace guess::grade {

// Each mark that was asked for, and why it is lost or unknown.
[[nodiscard]] std::string linesOnMarks(std::vector<Mark> marks, const Settings& settings);
// The failed games that those lines do not count: they are in doubt, or their fault has cost
// another mark already.
[[nodiscard]] std::string otherFailures(const std::vector<Mark>& marks, const Scorecard& scorecard);
// Which secrets fail, or which pass if those are fewer.
[[nodiscard]] std::string failingSecrets(const Scorecard& scorecard, const Settings& settings);
// That every failing game has the same number of guesses.
[[nodiscard]] std::string sameLength(const Scorecard& scorecard, const Settings& settings);
// The games at the two ends of the range. Each uses only one of a program's two branches.
[[nodiscard]] std::string twoEnds(const Scorecard& scorecard, const Settings& settings);

// One game, and how it failed or else the doubt about it. Its table, and the program's own words,
// each get at most `room` rows.
[[nodiscard]] std::string gameReport(const Result& result, const std::optional<Doubt>& doubt,
                                     const Settings& settings, std::size_t room);
[[nodiscard]] std::string tableOf(const Result& result, const Settings& settings,
                                  std::size_t mostRows);

}  // namespace guess::grade
