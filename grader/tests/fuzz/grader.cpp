// A libFuzzer target for the grader. The first line holds its options, split at tabs, and the rest
// is what a program prints, with a turn to each line and | for a newline within one.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "judge/grade.hpp"
#include "options/settings.hpp"
#include "report/csv.hpp"
#include "report/note.hpp"
#include "report/remark.hpp"
#include "report/report.hpp"
#include "scripted_program.hpp"
#include "support/text.hpp"
#include "text/quoting.hpp"
#include "text/screen.hpp"

namespace guess::grade {
namespace {

void abortUnless(bool holds) {
  if (!holds) {
    std::abort();
  }
}

void gradeOutput(std::vector<std::string> options, const std::string& output) {
  options.insert(options.end(), {"--", output.substr(0, 20)});
  const Settings settings = parseSettings(testing::Words(options.begin(), options.end()));
  if (settings.help || settings.version) {
    return;
  }
  testing::Script script;
  for (const std::string& line : testing::linesOf(output)) {
    script.push_back(testing::waits(shownText(replaced(line, "|", "\n"))));
  }
  if (script.size() % 2 == 1) {
    script.back().stop = {Stop::Kind::Exited};
  }
  const Result result = testing::playScript(settings, script).result;
  const Grade grade(settings, {.games = {result.game}, .results = {result}});
  abortUnless(testing::isPlainLines(
      concat(report(grade), csvRow(grade), onOneLine(noteOn(grade, "--for a")), "\n")));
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
