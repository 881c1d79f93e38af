#include "judge/doubts.hpp"

#include <optional>
#include <vector>

#include "judge/opening_doubts.hpp"
#include "judge/prompt_doubts.hpp"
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
