#include "game/verdicts.hpp"

#include <algorithm>

namespace guess {
namespace {

std::string claim(const Turn& turn) {
  return concat(turn.guess, turn.hint == Hint::Higher ? " was too low" : " was too high");
}

std::string list(const std::vector<Turn>& turns, Speaker speaker) {
  std::string text;
  for (const Turn& turn : turns) {
    text +=
        speaker == Speaker::Player
            ? concat("  answer ", turn.ordinal, ": you said ", claim(turn), "\n")
            : concat("  hint ", turn.ordinal, ": I said ",
                     turn.hint == Hint::Higher ? "higher" : "lower", " than ", turn.guess, "\n");
  }
  return text;
}

std::string proof(const Round& round) {
  const std::vector<Turn> evidence = round.evidence();
  if (round.liesAllowed() > 0) {
    return concat("With at most ", counted(round.liesAllowed(), "lie", "lies"), ", no number from ",
                  round.range(), " fits these answers:\n", list(evidence, Speaker::Player));
  }
  // Without lies the evidence is two answers that clash, or one that runs off the range.
  const auto [lowest, highest] = std::minmax_element(
      evidence.begin(), evidence.end(), [](Turn a, Turn b) { return a.guess < b.guess; });
  if (lowest != highest) {
    return concat("You said ", claim(*lowest), " and ", claim(*highest), ".\n");
  }
  return concat("You said ", claim(*lowest), ", but the range ",
                lowest->hint == Hint::Higher ? "ends" : "starts", " at ", lowest->guess, ".\n");
}

}  // namespace

std::string secretRevealed(Number secret) { return concat("The number was ", secret, ".\n"); }

std::string verdictOnLies(const Round& round, Number secret, Speaker speaker) {
  const std::string_view noun = speaker == Speaker::Player ? "answer" : "hint";
  const std::vector<Turn> lies = round.falseHints(secret);
  if (lies.empty()) {
    return round.liesAllowed() == 0 ? "" : concat("No ", noun, " was false.\n");
  }
  return concat(lies.size(), " ", noun, lies.size() == 1 ? " was" : "s were", " false:\n",
                list(lies, speaker));
}

std::string accusation(const Round& round, Terminal terminal) {
  return concat(terminal.paint(Colour::Red, "You're cheating!"), "\n", proof(round));
}

}  // namespace guess
