#include "grade/report/csv.hpp"

#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "grade/plan/plan.hpp"
#include "grade/report/explanation.hpp"
#include "grade/report/quoting.hpp"

namespace guess::grade {
namespace {

// As RFC 4180 has it.
std::string cell(std::string_view text) {
  if (text.find_first_of(",\"") == std::string_view::npos) {
    return std::string(text);
  }
  return concat("\"", replaced(text, '"', R"("")"), "\"");
}

// A student chooses this text. Quoted for a shell it has no control byte, and with quotes around
// its first word no spreadsheet takes it for a formula.
std::string commandCell(const std::vector<std::string>& command) {
  std::string text = commandForShell(command);
  if (text.find_first_of("=+-@") == 0) {
    text = concat("'", command.front(), "'", text.substr(command.front().size()));
  }
  return cell(text);
}

std::string row(std::string_view verdict, const Scorecard& scorecard, std::string_view cause,
                const Settings& settings) {
  std::string worst;
  std::string mean;
  if (verdict == "PASS") {
    worst = concat(scorecard.worstGuesses());
    mean = twoDecimals(scorecard.meanGuesses());
  }
  const std::vector<std::string> cells{std::string(verdict),
                                       concat(scorecard.passed()),
                                       concat(scorecard.failed()),
                                       concat(scorecard.unplayed()),
                                       scorecard.sampled ? "yes" : "no",
                                       worst,
                                       mean,
                                       cell(cause),
                                       commandCell(settings.command)};
  return joined(cells, ",") + "\n";
}

}  // namespace

std::string csvRow(const Scorecard& scorecard, const Settings& settings) {
  if (scorecard.failed() == 0) {
    return row("PASS", scorecard, "", settings);
  }
  return row("FAIL", scorecard, kindOf(scorecard.failureCounts().front().verdict, settings),
             settings);
}

std::string csvErrorRow(std::string_view cause, const Settings& settings) {
  const Plan plan = planGames(settings);
  Scorecard unplayed;
  unplayed.planned = std::ssize(plan.games);
  unplayed.sampled = plan.sampled;
  return row("ERROR", unplayed, cause, settings);
}

}  // namespace guess::grade
