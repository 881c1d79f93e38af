#include "grade/report/csv.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "grade/report/explanation.hpp"
#include "grade/report/forgiven.hpp"
#include "grade/text/quoting.hpp"

namespace guess::grade {
namespace {

// As RFC 4180 has it.
std::string cell(std::string_view text) {
  if (text.find_first_of(",\"") == std::string_view::npos) {
    return std::string(text);
  }
  return concat("\"", replaced(text, '"', R"("")"), "\"");
}

// A spreadsheet takes a cell that starts so for a formula.
bool startsFormula(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \"");
  return start != std::string_view::npos && text.find_first_of("=+-@", start) == start;
}

// In many countries, spreadsheets split a row at semicolons, whatever quotes are around them.
bool hasFormulaAfterSemicolon(std::string_view word) {
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (word[i] == ';' && startsFormula(word.substr(i + 1))) {
      return true;
    }
  }
  return false;
}

// A student chooses this text. It is quoted for a shell, in a way that makes no part a formula.
std::string commandCell(const std::vector<std::string>& command) {
  std::vector<std::string> words;
  for (const std::string& word : command) {
    if (hasFormulaAfterSemicolon(word)) {
      words.push_back(inDollarQuotes(word, ";"));
    } else {
      words.push_back(isPrintable(word) ? quotedForShell(word) : inDollarQuotes(word, ""));
    }
  }
  if (startsFormula(words.front())) {
    words.front() = concat("'", words.front(), "'");
  }
  return cell(joined(words, " "));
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
                                       std::string(cause),
                                       commandCell(settings.command)};
  return joined(cells, ",") + "\n";
}

// A warning may quote the solver, and no character of that may end the cell.
std::string warningsOnPass(const Scorecard& scorecard) {
  std::vector<std::string> warnings;
  if (scorecard.solverIsRandom) {
    warnings.emplace_back("a random solver: this is no proof");
  }
  for (const Warning& warning : whatWasForgiven(scorecard)) {
    warnings.push_back(warning.brief);
  }
  std::string text = joined(warnings, " / ");
  for (const char special : {',', '"', ';'}) {
    text = replaced(text, special, hexEscape(special));
  }
  return text;
}

}  // namespace

std::string csvRow(const Scorecard& scorecard, const Settings& settings) {
  if (scorecard.failed() == 0) {
    return row("PASS", scorecard, warningsOnPass(scorecard), settings);
  }
  std::vector<std::string> kinds;
  for (const FailureCount& failures : scorecard.failureCounts()) {
    kinds.emplace_back(kindOf(failures.verdict, settings));
  }
  return row("FAIL", scorecard, joined(kinds, " / "), settings);
}

std::string csvErrorRow(std::string_view cause, const Scorecard& unplayed,
                        const Settings& settings) {
  return row("ERROR", unplayed, cause, settings);
}

}  // namespace guess::grade
