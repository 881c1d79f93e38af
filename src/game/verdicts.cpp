#include "game/verdicts.hpp"

#include <iterator>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "console/strings.hpp"
#include "guess/guess_game.hpp"

namespace guess {
namespace {

std::string claim(const Turn& turn) {
  return concat(turn.guess, turn.hint == Hint::Higher ? " was too low" : " was too high");
}

std::string listTurns(const std::vector<Turn>& turns, Speaker speaker) {
  std::string text;
  for (const Turn& turn : turns) {
    if (speaker == Speaker::Player) {
      text += concat("  answer ", turn.ordinal, ": you said ", claim(turn), "\n");
    } else {
      const std::string_view direction = turn.hint == Hint::Higher ? "higher" : "lower";
      text += concat("  hint ", turn.ordinal, ": I said ", direction, " than ", turn.guess, "\n");
    }
  }
  return text;
}

// The guesses that would fit the answers, if denying a right guess were just another lie.
std::set<Number> deniedGuesses(const Round& round) {
  std::set<Number> denied;
  for (const Turn& turn : round.evidence()) {
    if (std::ssize(round.falseHints(turn.guess)) <= round.liesAllowed()) {
      denied.insert(turn.guess);
    }
  }
  return denied;
}

std::string proofWithLies(const Round& round) {
  const std::set<Number> denied = deniedGuesses(round);
  std::string text;
  if (!denied.empty()) {
    text = "A right guess must be admitted, so your number is none that I have guessed.\n";
  }
  text += concat("With at most ", counted(round.liesAllowed(), "lie", "lies"), ", no ",
                 denied.empty() ? "" : "other ", "number from ", round.range(),
                 " fits these answers:\n", listTurns(round.evidence(), Speaker::Player));
  if (denied.size() == 1) {
    text += concat("Only ", *denied.begin(), " would fit, if you had been allowed to deny it.\n");
  }
  return text;
}

// The evidence is one answer that runs off the range, or two that clash.
std::string proofWithoutLies(const Round& round) {
  const std::vector<Turn> evidence = round.evidence();
  if (evidence.size() == 1) {
    const Turn only = evidence.front();
    const std::string_view edge = only.hint == Hint::Higher ? "ends" : "starts";
    return concat("You said ", claim(only), ", but the range ", edge, " at ", only.guess, ".\n");
  }
  Turn lower = evidence.front();
  Turn higher = evidence.back();
  if (lower.guess > higher.guess) {
    std::swap(lower, higher);
  }
  return concat("You said ", claim(lower), " and ", claim(higher), ".\n");
}

}  // namespace

std::string secretRevealed(Number secret) { return concat("The number was ", secret, ".\n"); }

std::string verdictOnLies(const Round& round, Number secret, Speaker speaker) {
  if (round.liesAllowed() == 0) {
    return "";
  }
  const std::string_view noun = speaker == Speaker::Player ? "answer" : "hint";
  const std::vector<Turn> lies = round.falseHints(secret);
  if (lies.empty()) {
    return concat("No ", noun, " was false.\n");
  }
  const std::string howMany =
      counted(std::ssize(lies), concat(noun, " was"), concat(noun, "s were"));
  return concat(howMany, " false:\n", listTurns(lies, speaker));
}

std::optional<Number> onlyDeniedGuess(const Round& round) {
  const std::set<Number> denied = deniedGuesses(round);
  return denied.size() == 1 ? std::optional(*denied.begin()) : std::nullopt;
}

std::string accusation(const Round& round, Terminal terminal) {
  const std::string proof =
      round.liesAllowed() > 0 ? proofWithLies(round) : proofWithoutLies(round);
  return concat(terminal.paint(Colour::Red, "You're cheating!"), "\n", proof);
}

}  // namespace guess
