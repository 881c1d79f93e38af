#include "judge/opening_doubts.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "guess/range.hpp"
#include "judge/offers.hpp"
#include "options/game.hpp"
#include "options/talk.hpp"
#include "play/result.hpp"
#include "play/transcript.hpp"

namespace guess::grade {
namespace {

// Bounds that start one off are a usual bug, and move the first guess by one at most.
bool opensFarFromMiddle(const Result& game, Range range) {
  if (game.steps.empty()) {
    return false;
  }
  const Number first = game.steps.front().move.guess;
  return !range.contains(first) || imbalanceOf(first, range) > 2;
}

}  // namespace

// No game had a guess. It may have its own words for one, or our answer may have ended it:
//     Highest number? Al
//     ValueError: invalid literal for int()
std::optional<Doubt> doubtAboutLackOfGuesses(const Scorecard& scorecard, const Settings& settings) {
  const Result& game = scorecard.results.front();
  // A question that it still waits at has a doubt of its own.
  if (!scorecard.neverGuessed() || game.stop.kind == Stop::Kind::Unanswered) {
    return std::nullopt;
  }
  Doubt doubt{Doubt::Reason::UnknownWords, &game, offersToGoOn(game, settings)};
  const bool mayHaveOwnWords = game.stop.exitedWell() || !doubt.offers.empty();
  for (const Answer& answer : settings.talk.answers) {
    if (game.questionsMet.contains(answer.question)) {
      doubt.reason = Doubt::Reason::RefusedAnswer;
      doubt.offers.push_back({Offer::Kind::Answer, answer.question});
    }
  }
  if (doubt.reason == Doubt::Reason::RefusedAnswer || mayHaveOwnWords) {
    return doubt;
  }
  return std::nullopt;
}

// The words of an answer may be part of a guess that we cannot read. A program that takes any reply
// for a hint then plays its whole game against that answer:
//     How about 8? Reply, and press Enter.
//     How about 12? Reply, and press Enter.
//     Your number is 15.
std::optional<Doubt> doubtAboutAnsweredGuesses(const Scorecard& scorecard,
                                               const Settings& settings) {
  const Result& game = scorecard.results.front();
  std::string answered;
  Count answers = 0;
  for (const RecordedTurn& turn : game.transcript.turns()) {
    if (turn.guessesBefore == 0 && !turn.hasGuess() && turn.stop.waits()) {
      answered += turn.text + "\n";
      ++answers;
    }
  }
  const Count questions =
      std::count_if(settings.talk.answers.begin(), settings.talk.answers.end(),
                    [&game](const Answer& answer) { return game.metInOpening(answer); });
  const bool repeatedAnswer = answers > questions;
  if (game.guesses() == 0 || !repeatedAnswer || !scorecard.foundUnderHalf()) {
    return std::nullopt;
  }
  const std::vector<Offer> offers = offersOfPrompt(answered, "", settings.range);
  if (offers.empty()) {
    return std::nullopt;
  }
  return Doubt{Doubt::Reason::UnknownWords, &game, {offers.front()}};
}

// Enter gets past many a question, but it may choose a default:
//     Highest number? [1000]
//     Is it 500?
// That goes for a learned Enter, and for an offer that was pasted with no reply after its =.
std::optional<Doubt> doubtAboutBareEnter(const Scorecard& scorecard, const Settings& settings) {
  const Result* lost = nullptr;
  Count plainGames = 0;
  Count slowGames = 0;
  bool hasOtherMiddle = false;
  for (const Result& game : scorecard.results) {
    if (!game.game.isPlain()) {
      continue;
    }
    ++plainGames;
    slowGames += game.speed == Verdict::TooSlow ? 1 : 0;
    if (!game.found() || game.speed == Verdict::TooSlow) {
      lost = lost == nullptr ? &game : lost;
      hasOtherMiddle = hasOtherMiddle || opensFarFromMiddle(game, settings.range);
    }
  }
  if (lost == nullptr || (2 * slowGames <= plainGames && !hasOtherMiddle)) {
    return std::nullopt;
  }
  Doubt doubt{Doubt::Reason::BareEnter, lost};
  for (const Answer& answer : settings.talk.answers) {
    if (answer.isOwn && answer.reply.empty() && lost->metInOpening(answer)) {
      doubt.offers.push_back({Offer::Kind::Answer, answer.question});
    }
  }
  return doubt.offers.empty() ? std::nullopt : std::optional(doubt);
}

}  // namespace guess::grade
