// A libFuzzer target for the grader. The first line holds its options, split at tabs, and the rest
// is what a solver prints.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "grade/options/settings.hpp"
#include "grade/play/referee.hpp"
#include "grade/report/csv.hpp"
#include "grade/report/report.hpp"
#include "support/overhearing.hpp"
#include "support/session.hpp"

namespace guess::grade {
namespace {

void abortUnless(bool holds) {
  if (!holds) {
    std::abort();
  }
}

Scorecard scorecardFor(std::vector<Move> moves, const std::string& output,
                       const Settings& settings) {
  moves.emplace_back(Exited{0});
  const Game usual{Game::Kind::Secret, settings.range.midpoint()};
  Referee referee(settings.chosenGames.empty() ? usual : settings.chosenGames.front(), settings);
  for (auto move = moves.begin(); !referee.decided(); ++move) {
    static_cast<void>(referee.judge(*move));
  }
  // As if it had waited at its last line, so that the report makes options of its words.
  Result result = referee.result();
  Remains& remains = result.story.remains;
  remains.log.add(output);
  if (const std::vector<std::string> lines = remains.log.lines(); !lines.empty()) {
    remains.openQuestion = OpenQuestion{lines.back(), remains.log};
    result.forgiven.lastQuestion = lines.back();
  }
  return {.results = {result}, .planned = 1};
}

void gradeOutput(std::vector<std::string> options, const std::string& output) {
  options.insert(options.end(), {"--", output.substr(0, 20)});
  const Settings settings = parseSettings(testing::Words(options.begin(), options.end()));
  if (settings.help || settings.version) {
    return;
  }
  Random random(settings.seed);
  const std::vector<Move> moves = testing::movesHeard({output}, settings.talk);
  abortUnless(moves == testing::movesHeard(testing::cutIntoReads(output, random), settings.talk));

  const Scorecard scorecard = scorecardFor(moves, output, settings);
  abortUnless(testing::isPlainLines(report(scorecard, settings) + csvRow(scorecard, settings)));
}

}  // namespace
}  // namespace guess::grade

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace guess;
  const std::string bytes(data, data + size);
  const std::size_t firstLineEnd = std::min(bytes.find('\n'), size);
  std::string options = bytes.substr(0, firstLineEnd);
  std::replace(options.begin(), options.end(), '\t', '\n');
  try {
    grade::gradeOutput(testing::linesOf(options), bytes.substr(std::min(firstLineEnd + 1, size)));
  } catch (const UsageError& error) {
    grade::abortUnless(testing::isPlainLines(concat(error.what(), "\n")));
  }
  return 0;
}
