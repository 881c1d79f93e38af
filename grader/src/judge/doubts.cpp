#include "judge/doubts.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "guess/range.hpp"
#include "judge/reply_doubts.hpp"
#include "judge/secret_doubt.hpp"
#include "options/game.hpp"
#include "options/talk.hpp"
#include "play/transcript.hpp"
#include "text/pattern.hpp"
#include "text/screen.hpp"

namespace guess::grade {
namespace {

// A program whose words keep changing would have a doubt for each game.
constexpr int mostDoubtsOfOneReason = 2;

// A program may state its last number in words that match no prompt:
//     Is it 6? l
//     Then it can only be 7!
// A count or a menu may happen to have one game's secret too, as "I give up after 3 guesses" has.
// So this looks for the words that have the secret in the most games.
std::optional<Doubt> doubtAboutStatement(const Scorecard& scorecard, const Settings& settings) {
  std::map<std::string, std::set<Number>> secretsRead;
  std::set<Number> missed;
  std::optional<Doubt> likeliest;
  std::size_t mostRead = 0;
  for (const Result& game : scorecard.results) {
    // With --typo, a game that is chosen has the typo too.
    const bool isChosenWithTypo =
        game.game.kind == Game::Kind::Typo && !settings.chosenGames.empty();
    if (game.found() || (game.game.kind != Game::Kind::Secret && !isChosenWithTypo)) {
      continue;
    }
    missed.insert(game.secret);
    for (const Offer& offer : offersToRead(game.secret, game, settings.talk)) {
      std::set<Number>& secrets = secretsRead[offer.words];
      secrets.insert(game.secret);
      if (secrets.size() > mostRead) {
        mostRead = secrets.size();
        likeliest = Doubt{Doubt::Reason::UnknownWords, &game, {offer}};
      }
    }
  }
  // One game is enough only if it is the only one that was missed.
  if (mostRead == 1) {
    return missed.size() == 1 ? doubtAboutMissedSecret(*likeliest->game, settings.talk)
                              : std::nullopt;
  }
  return likeliest;
}

// A teacher may have pasted an offer whose words are those of a count or a score.
std::optional<Doubt> doubtAboutOwnPrompts(const Scorecard& scorecard, const Settings& settings) {
  for (const Result& game : scorecard.results) {
    for (const std::string& prompt : settings.own.talk.prompts) {
      if (game.game.isPlain() && game.failed() && game.transcript.readsStrayNumber(prompt)) {
        return Doubt{.reason = Doubt::Reason::StrayPrompt, .game = &game, .prompt = prompt};
      }
    }
  }
  return std::nullopt;
}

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

// Bounds that start one off are a usual bug, and move the first guess by one at most.
bool opensFarFromMiddle(const Result& game, Range range) {
  if (game.steps.empty()) {
    return false;
  }
  const Number first = game.steps.front().move.guess;
  return !range.contains(first) || imbalanceOf(first, range) > 2;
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

// The search stopped where the program waited, and the grader had nothing to type.
Doubt doubtAboutWait(const Result& game, const Settings& settings) {
  // Before any guess, a silent wait is for something that was never asked, or for a second number.
  if (game.guesses() == 0 && lastLine(game.transcript.turns().back().text).empty()) {
    return {Doubt::Reason::SilentWait, &game};
  }
  // Many a loop reads again in silence until it gets a reply that it takes:
  //     while reply not in "BSR":
  //         reply = input()
  if (lastLine(game.lastWords).empty()) {
    return {Doubt::Reason::Hints, &game};
  }
  return {Doubt::Reason::UnknownQuestion, &game, offersToGoOn(game, settings)};
}

std::optional<Doubt> doubtAboutLastQuestion(Doubt::Reason reason, const Result& game) {
  const std::vector<Offer> offers = offersToAnswerAtEnd(game);
  if (offers.empty()) {
    return std::nullopt;
  }
  return Doubt{reason, &game, offers};
}

Doubt::Reason reasonToDoubtEndOf(const Result& game) {
  return game.manner == Manner::MayBeStated ? Doubt::Reason::AskedOrStated
                                            : Doubt::Reason::LastQuestion;
}

// It waited after the right guess, but no second round began:
//     Play again? (yes/no) y
//     Goodbye!
std::optional<Doubt> doubtAboutSecondRound(const Result& game, const Settings& settings) {
  const LastQuestion& offer = game.lastQuestion.value();
  // We took its last number for a question, so the offer may have had the wrong reply.
  if (offer.reply != settings.talk.again) {
    return doubtAboutLastQuestion(Doubt::Reason::AskedOrStated, game);
  }
  if (namesReply(offer.words, offer.reply)) {
    return std::nullopt;
  }
  return Doubt{Doubt::Reason::AgainReply, &game};
}

}  // namespace

void addDoubt(std::vector<Doubt>& doubts, const std::optional<Doubt>& doubt) {
  if (!doubt) {
    return;
  }
  int ofSameReason = 0;
  for (const Doubt& earlier : doubts) {
    if (earlier.reason != doubt->reason) {
      continue;
    }
    if (earlier.offers == doubt->offers || doubt->offers.empty()) {
      return;
    }
    ++ofSameReason;
  }
  if (ofSameReason < mostDoubtsOfOneReason) {
    doubts.push_back(*doubt);
  }
}

// An earlier doubt can cause the signs of the later ones, so the order matters.
std::vector<Doubt> doubtsAboutProgram(const Scorecard& scorecard, const Settings& settings) {
  if (!settings.programTalks() || scorecard.results.empty()) {
    return {};
  }
  if (const std::optional<Doubt> doubt = doubtAboutToldSecret(scorecard, settings)) {
    return {*doubt};  // no words would help
  }
  std::vector<Doubt> doubts;
  addDoubt(doubts, doubtAboutAnsweredGuesses(scorecard, settings));
  addDoubt(doubts, doubtAboutExample(scorecard, settings));
  addDoubt(doubts, doubtAboutHints(scorecard, settings));
  addDoubt(doubts, doubtAboutOwnPrompts(scorecard, settings));
  addDoubt(doubts, doubtAboutStatement(scorecard, settings));
  for (const Result& game : scorecard.results) {
    if (game.game.isPlain()) {
      addDoubt(doubts, doubtAboutSearch(game, settings));
    }
  }
  addDoubt(doubts, doubtAboutLackOfGuesses(scorecard, settings));
  addDoubt(doubts, doubtAboutBareEnter(scorecard, settings));
  addDoubt(doubts, doubtAboutRightReply(scorecard, settings));
  return doubts;
}

std::optional<Doubt> doubtAboutSearch(const Result& game, const Settings& settings) {
  if (!settings.programTalks() || game.search == Verdict::Passed) {
    return std::nullopt;
  }
  // It may wake a moment later. One that is busy for so long is in an endless loop.
  if (game.stop.kind == Stop::Kind::Idle) {
    return Doubt{Doubt::Reason::Asleep, &game};
  }
  if (game.search == Verdict::NoSecondRound) {
    return game.lastQuestion ? doubtAboutSecondRound(game, settings) : std::nullopt;
  }
  if (game.search == Verdict::MissedCheating) {
    return game.lastQuestion ? doubtAboutLastQuestion(Doubt::Reason::AskedOrStated, game)
                             : std::nullopt;
  }
  if (game.stop.kind == Stop::Kind::Unanswered) {
    return doubtAboutWait(game, settings);
  }
  return std::nullopt;
}

std::optional<Doubt> doubtAboutMissedSecret(const Result& game, const Talk& talk) {
  // An error or an accusation may name the secret too, as in "It cannot be 7".
  const bool complains = game.search == Verdict::FalseAccusation || game.stop.endedBadly();
  // One game cannot tell which of these is the statement.
  const std::vector<Offer> offers = offersToRead(game.secret, game, talk);
  if (complains || offers.empty()) {
    return std::nullopt;
  }
  return Doubt{Doubt::Reason::UnknownWords, &game, offers};
}

std::optional<Doubt> doubtAboutEnding(const Result& game, const Scorecard& scorecard) {
  if (!game.found() || !game.lastQuestion ||
      (game.ending == Verdict::Passed && !game.lastQuestion->askedOn)) {
    return std::nullopt;
  }
  // Our n may start a new game, but that opens with the first guess. So to ask the right guess
  // again is the program's own fault, unless it is random, and may open with any number.
  if (game.ending == Verdict::AskedAgain && !scorecard.programIsRandom) {
    return std::nullopt;
  }
  return doubtAboutLastQuestion(reasonToDoubtEndOf(game), game);
}

// The count may be printed only after a last question, whose reply we may have got wrong.
std::optional<Doubt> doubtAboutMissingCount(const Result& game, const Scorecard& scorecard) {
  if (game.manner != Manner::Asked && game.lastQuestion) {
    return doubtAboutLastQuestion(reasonToDoubtEndOf(game), game);
  }
  return doubtAboutEnding(game, scorecard);
}

}  // namespace guess::grade
