#include "game/verdicts.hpp"

#include <algorithm>
#include <vector>

#include "console/strings.hpp"

namespace guess {
namespace {

std::string claim(const Turn& turn) {
  return concat(turn.guess, turn.hint == Hint::Higher ? " was too low" : " was too high");
}

std::string answerLine(const Turn& turn) {
  return concat("  answer ", turn.ordinal, ": you said ", claim(turn), "\n");
}

std::string hintLine(const Turn& turn) {
  return concat("  hint ", turn.ordinal, ": I said ",
                turn.hint == Hint::Higher ? "higher" : "lower", " than ", turn.guess, "\n");
}

std::string list(const std::vector<Turn>& turns, std::string (*line)(const Turn&)) {
  std::string text;
  for (const Turn& turn : turns) {
    text += line(turn);
  }
  return text;
}

std::string listLies(const Round& round, Number secret, std::string_view noun,
                     std::string (*line)(const Turn&)) {
  const std::vector<Turn> lies = round.falseHints(secret);
  if (lies.empty()) {
    return round.liesAllowed() == 0 ? "" : concat("No ", noun, " was false.\n");
  }
  return concat(lies.size(), " ", noun, lies.size() == 1 ? " was" : "s were", " false:\n",
                list(lies, line));
}

// Without lies the evidence is two answers that clash, or one that runs off the range.
std::string proofWithoutLies(const Round& round) {
  const std::vector<Turn> evidence = round.evidence();
  const auto [lowest, highest] = std::minmax_element(
      evidence.begin(), evidence.end(), [](Turn a, Turn b) { return a.guess < b.guess; });
  if (lowest != highest) {
    return concat("You said ", claim(*lowest), " and ", claim(*highest), ".\n");
  }
  return concat("You said ", claim(*lowest), ", but the range ",
                lowest->hint == Hint::Higher ? "ends" : "starts", " at ", lowest->guess, ".\n");
}

std::string proofWithLies(const Round& round) {
  return concat("With at most ", counted(round.liesAllowed(), "lie", "lies"), ", no number from ",
                round.range(), " fits these answers:\n", list(round.evidence(), answerLine));
}

}  // namespace

std::string secretRevealed(Number secret) { return concat("The number was ", secret, ".\n"); }

std::string verdictOnHints(const Round& round, Number secret) {
  return listLies(round, secret, "hint", hintLine);
}

std::string verdictOnAnswers(const Round& round, Number secret) {
  return listLies(round, secret, "answer", answerLine);
}

std::string accusation(const Round& round, Terminal terminal) {
  return concat(terminal.paint(Colour::Red, "You're cheating!"), "\n",
                round.liesAllowed() == 0 ? proofWithoutLies(round) : proofWithLies(round));
}

}  // namespace guess
