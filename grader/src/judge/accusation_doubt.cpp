#include "judge/accusation_doubt.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "console/line.hpp"
#include "console/strings.hpp"
#include "judge/offers.hpp"
#include "play/transcript.hpp"
#include "text/numerals.hpp"
#include "text/pattern.hpp"
#include "text/readable.hpp"
#include "text/screen.hpp"

namespace guess::grade {
namespace {

// The accusation need not be the first new line. A program that counts up is told "too high" only
// at a gap, and may say "Too high?" before it says "Liar!".
constexpr std::size_t mostLinesOffered = 3;

std::string withNumberMarks(std::string_view line) {
  std::string text;
  std::size_t place = 0;
  for (const Span numeral : numeralsIn(line)) {
    text += concat(Span{place, numeral.start}.in(line), numberMark);
    place = numeral.end;
  }
  return concat(text, line.substr(place));
}

// A crash has new words too, but a traceback has indented lines, and sys.exit("Liar!") has none.
bool couldAccuse(const RecordedTurn& turn) {
  if (turn.stop.endedBadly()) {
    return turn.text.find("\n ") == std::string::npos;
  }
  return turn.stop.waits() || turn.stop.hasEnded();
}

// Given as --cheat, the words of a statement would accuse every honest player.
bool mayHaveStatedSecret(const Result& game, const Talk& talk) {
  if (!game.game.isPlain()) {
    return false;
  }
  const std::vector<Offer> offers = offersToRead(game.secret, game, talk);
  return std::any_of(offers.begin(), offers.end(),
                     [](const Offer& offer) { return hasWords(offer.words); });
}

}  // namespace

std::string usualLinesIn(const Scorecard& scorecard, const Talk& talk) {
  std::set<std::string> lines;
  for (const Result& game : scorecard.results) {
    if (game.found() || mayHaveStatedSecret(game, talk)) {
      const std::string text = game.transcript.upToGuess(game.guesses()) + game.lastWords;
      for (const std::string_view line : filledLines(text)) {
        lines.insert(withNumberMarks(line));
      }
    }
  }
  return joined({lines.begin(), lines.end()}, "\n");
}

// Once no number fits, it prints something that it prints in no honest game:
//     Is it 37? l
//     Is it 38? h
//     Liar!
// Silence, or its usual goodbye, is no accusation in any words.
std::optional<Doubt> doubtAboutAccusation(const Result& game, const std::string& usualLines) {
  if (game.search != Verdict::MissedCheating || usualLines.empty()) {
    return std::nullopt;
  }
  Doubt doubt{Doubt::Reason::Accusation, &game};
  for (const RecordedTurn& turn : game.transcript.turns()) {
    if (!turn.fit.empty() || !couldAccuse(turn)) {
      continue;
    }
    for (const std::string_view line : filledLines(withoutTraceback(turn.text))) {
      const Offer offer{Offer::Kind::Accusation, withNumberMarks(trimmed(line))};
      const bool isNew = usualLines.find(offer.words) == std::string::npos &&
                         std::count(doubt.offers.begin(), doubt.offers.end(), offer) == 0;
      if (isNew && doubt.offers.size() < mostLinesOffered) {
        doubt.offers.push_back(offer);
      }
    }
  }
  return doubt.offers.empty() ? std::nullopt : std::optional(doubt);
}

}  // namespace guess::grade
