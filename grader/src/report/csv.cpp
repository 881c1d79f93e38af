#include "report/csv.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "judge/marks.hpp"
#include "options/own_options.hpp"
#include "play/result.hpp"
#include "report/note.hpp"
#include "report/remark.hpp"
#include "report/words.hpp"
#include "text/quoting.hpp"

namespace guess::grade {
namespace {

// A spreadsheet takes a cell that starts so for a formula.
bool startsFormula(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \"");
  return start != std::string_view::npos && text.find_first_of("=+-@", start) == start;
}

// In many countries, spreadsheets also start a cell at a semicolon, whatever quotes are around it.
// Two apostrophes change nothing in a shell's word.
std::string withoutFormulas(std::string_view text) {
  std::string safe;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if ((i == 0 || text[i - 1] == ';') && startsFormula(text.substr(i))) {
      safe += "''";
    }
    safe += text[i];
  }
  return safe;
}

// Each kind of failure, commonest first.
std::vector<std::string> causesIn(const Scorecard& scorecard, const Settings& settings) {
  std::vector<std::string> causes;
  std::map<std::string, Count> games;
  for (const Result& result : scorecard.results) {
    const std::string cause = namesOf(result.verdict(), result, settings).cause;
    if (result.failed() && ++games[cause] == 1) {
      causes.push_back(cause);
    }
  }
  std::stable_sort(
      causes.begin(), causes.end(),
      [&games](const std::string& a, const std::string& b) { return games[a] > games[b]; });
  return causes;
}

std::string row(Standing standing, const Scorecard& scorecard, std::string cause,
                const Settings& settings) {
  std::string worst;
  std::string mean;
  if (standing == Standing::Pass) {
    worst = concat(scorecard.worstGuesses());
    mean = twoDecimals(scorecard.meanGuesses());
  }
  // A warning may quote the program, and only the last cell may need unquoting.
  for (const std::string_view special : {",", "\"", ";"}) {
    cause = replaced(cause, special, hexEscape(special.front()));
  }
  return csvLine({nameOf(standing), concat(scorecard.passed()), concat(scorecard.failed()),
                  concat(scorecard.unplayed()), scorecard.sampled ? "yes" : "no", worst, mean,
                  cause, quotedForShell(settings.command)});
}

}  // namespace

std::string csvLine(std::vector<std::string> cells) {
  for (std::string& cell : cells) {
    cell = withoutFormulas(cell);
    if (cell.find_first_of(",\"") != std::string::npos) {  // as RFC 4180 has it
      cell = concat("\"", replaced(cell, "\"", R"("")"), "\"");
    }
  }
  return joined(cells, ",") + "\n";
}

std::string csvRow(const Grade& grade) {
  const std::string cause =
      grade.standing == Standing::Fail
          ? joined(causesIn(grade.scorecard, grade.settings), " / ")
          : onOneLine(noteOn(grade, optionToPickCommand(grade.settings.command)));
  return row(grade.standing, grade.scorecard, cause, grade.settings);
}

std::string csvErrorRow(std::string_view cause, const Scorecard& unplayed,
                        const Settings& settings) {
  return row(Standing::Error, unplayed, std::string(cause), settings);
}

}  // namespace guess::grade
