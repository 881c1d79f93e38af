#include "judge/doubts.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "guess/range.hpp"
#include "judge/reply_doubts.hpp"
#include "options/game.hpp"
#include "options/talk.hpp"
#include "play/transcript.hpp"
#include "text/numerals.hpp"
#include "text/pattern.hpp"
#include "text/screen.hpp"

namespace guess::grade {
namespace {

bool hasOwnAnswerTo(const std::string& question, const Settings& settings) {
  const std::vector<Answer>& answers = settings.own.talk.answers;
  return std::any_of(answers.begin(), answers.end(), [&question](const Answer& answer) {
    return !matchesOf(patternOf(answer.question), question).empty();
  });
}

bool readsAnyGuess(const std::string& prompt, const Scorecard& scorecard) {
  for (const Result& game : scorecard.results) {
    for (const RecordedTurn& turn : game.transcript.turns()) {
      if (turn.prompt == prompt) {
        return true;
      }
    }
  }
  return false;
}

// A program may need two prompts of its own, and the first says nothing of the second. It is a
// prompt that reads nothing new, such as the sheet's once more, that says that there are no others.
bool promptsAreConfirmed(const Scorecard& scorecard, const Settings& settings) {
  const std::vector<std::string>& all = settings.talk.prompts;
  const std::vector<std::string>& own = settings.own.talk.prompts;
  return std::any_of(own.begin(), own.end(), [&](const std::string& prompt) {
    return std::count(all.begin(), all.end(), prompt) > 1 || !readsAnyGuess(prompt, scorecard);
  });
}

// Such a program plays against itself, so the last guess of its one turn is the number typed:
//     Which number shall I find? 7
//     Is it 8? Too high.
//     Is it 7? Yes!
std::optional<Doubt> doubtAboutToldSecret(const Scorecard& scorecard, const Settings& settings) {
  std::set<Number> guesses;
  bool gotHint = false;
  for (const Result& game : scorecard.results) {
    for (const Step& step : game.steps) {
      guesses.insert(step.move.guess);
      gotHint = gotHint || step.hintWasGiven();
    }
  }
  if (guesses.size() != 1 || scorecard.failed() == 0) {
    return std::nullopt;
  }
  const Result& game = scorecard.results.front();
  const bool endsUnasked = !gotHint && game.stop.exitedWell();
  const Range inner{settings.range.low + 1, settings.range.high - 1};
  for (const Answer& answer : settings.talk.answers) {
    const std::optional<Number> typed = valueOf(answer.reply);
    if (!typed || !game.questionsMet.contains(answer.question)) {
      continue;
    }
    // One sign is not enough. A program may print only its wrong guesses, or take our hint for a
    // reply to "Play again?", and the ends of the range are typed for other reasons.
    const std::array signs{guesses.contains(*typed), endsUnasked, inner.contains(*typed)};
    if (std::count(signs.begin(), signs.end(), true) >= 2) {
      return Doubt{Doubt::Reason::ToldSecret, &game};
    }
  }
  return std::nullopt;
}

// A program may state its last number in words that match no prompt:
//     Is it 6? l
//     Then it can only be 7!
// A count or a menu may happen to have one game's secret too, as "I give up after 3 guesses" has.
// So this looks for the words that have the secret in the most games.
std::optional<Doubt> doubtAboutStatement(const Scorecard& scorecard, const Settings& settings) {
  if (promptsAreConfirmed(scorecard, settings)) {
    return std::nullopt;
  }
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
    for (const Offer& offer : offersToReadSecret(game)) {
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
    // An error or an accusation may name the secret too, as in "line 7" or "It cannot be 7".
    const Result& game = *likeliest->game;
    const bool complains = game.search == Verdict::FalseAccusation || game.stop.endedBadly();
    if (missed.size() > 1 || complains) {
      return std::nullopt;
    }
    likeliest->offers = offersToReadSecret(game);  // one game cannot tell which is the statement
  }
  return likeliest;
}

std::optional<Doubt> doubtAboutPlainSearches(const Scorecard& scorecard, const Settings& settings) {
  for (const Result& game : scorecard.results) {
    if (game.game.isPlain()) {
      if (std::optional<Doubt> doubt = doubtAboutSearch(game, scorecard, settings)) {
        return doubt;
      }
    }
  }
  return std::nullopt;
}

// No game had a guess. It may have its own words for one, or the class's answer may have ended it:
//     Highest number? Al
//     ValueError: invalid literal for int()
std::optional<Doubt> doubtAboutLackOfGuesses(const Scorecard& scorecard, const Settings& settings) {
  if (!scorecard.neverGuessed()) {
    return std::nullopt;
  }
  const Result& game = scorecard.results.front();
  Doubt doubt{Doubt::Reason::UnknownWords, &game, offersToGoOn(game, settings)};
  const bool mayHaveOwnWords = (game.stop.exitedWell() || !doubt.offers.empty()) &&
                               !promptsAreConfirmed(scorecard, settings);
  for (const Answer& answer : settings.talk.answers) {
    if (!answer.isOwn && game.questionsMet.contains(answer.question)) {
      doubt.reason = Doubt::Reason::RefusedAnswer;
      doubt.offers.push_back(
          {.kind = Offer::Kind::Answer, .words = answer.question, .mayBeLearned = false});
    }
  }
  if (doubt.reason == Doubt::Reason::RefusedAnswer || mayHaveOwnWords) {
    return doubt;
  }
  return std::nullopt;
}

// The search stopped where the program waited, and the grader had nothing to type.
std::optional<Doubt> doubtAboutWait(const Result& game, const Scorecard& scorecard,
                                    const Settings& settings) {
  // Before any guess, a silent wait is for something that was never asked, or for a second number.
  if (game.guesses() == 0 && lastLine(game.transcript.turns().back().text).empty()) {
    return Doubt{Doubt::Reason::SilentWait, &game};
  }
  const std::string question = lastLine(game.lastWords);
  if (question.empty()) {
    // Many a loop reads again in silence until it gets a reply that it takes:
    //     while reply not in "BSR":
    //         reply = input()
    return takesHints(game, settings) ? std::nullopt
                                      : std::optional(Doubt{Doubt::Reason::Hints, &game});
  }
  Doubt doubt{Doubt::Reason::UnknownQuestion, &game, offersToGoOn(game, settings)};
  if (!hasOwnAnswerTo(question, settings)) {
    return doubt;
  }
  // It has refused its own answer, but the words of that may be part of a guess that we cannot
  // read:
  //     How about 50? Type h, l or y, and press Enter.
  doubt.reason = Doubt::Reason::UnknownWords;
  std::erase_if(doubt.offers, [](const Offer& offer) { return offer.kind == Offer::Kind::Answer; });
  if (doubt.offers.empty() || promptsAreConfirmed(scorecard, settings)) {
    return std::nullopt;
  }
  return doubt;
}

std::optional<Doubt> doubtAboutLastQuestion(Doubt::Reason reason, const Result& game,
                                            const Settings& settings) {
  const std::vector<Offer> offers = offersToAnswerAtEnd(game);
  if (offers.empty() || hasOwnAnswerTo(offers.front().words, settings)) {
    return std::nullopt;
  }
  return Doubt{reason, &game, offers};
}

// It waited after the right guess, but no second round began:
//     Play again? (yes/no) y
//     Goodbye!
std::optional<Doubt> doubtAboutSecondRound(const Result& game, const Settings& settings) {
  const LastQuestion& offer = game.lastQuestion.value();
  // We took its last number for a question, so the offer may have had the wrong reply.
  if (offer.reply != settings.talk.again) {
    return doubtAboutLastQuestion(Doubt::Reason::AskedOrStated, game, settings);
  }
  if (settings.own.talk.again || namesReply(offer.words, offer.reply)) {
    return std::nullopt;
  }
  return Doubt{Doubt::Reason::AgainReply, &game};
}

}  // namespace

// An earlier doubt would cause the signs of the later ones, so the order matters.
std::optional<Doubt> doubtAboutProgram(const Scorecard& scorecard, const Settings& settings) {
  if (!settings.programTalks() || scorecard.results.empty()) {
    return std::nullopt;
  }
  for (const auto lookFor :
       {doubtAboutToldSecret, doubtAboutExample, doubtAboutHints, doubtAboutStatement,
        doubtAboutPlainSearches, doubtAboutLackOfGuesses, doubtAboutRightReply}) {
    if (std::optional<Doubt> doubt = lookFor(scorecard, settings)) {
      return doubt;
    }
  }
  return std::nullopt;
}

std::optional<Doubt> doubtAboutSearch(const Result& game, const Scorecard& scorecard,
                                      const Settings& settings) {
  if (!settings.programTalks() || game.search == Verdict::Passed) {
    return std::nullopt;
  }
  // It may wake a moment later. One that is busy for so long is in an endless loop.
  if (game.stop.kind == Stop::Kind::Idle && !settings.own.timeout) {
    return Doubt{Doubt::Reason::Asleep, &game};
  }
  if (game.search == Verdict::NoSecondRound) {
    return game.lastQuestion ? doubtAboutSecondRound(game, settings) : std::nullopt;
  }
  if (game.search == Verdict::MissedCheating) {
    return game.lastQuestion ? doubtAboutLastQuestion(Doubt::Reason::AskedOrStated, game, settings)
                             : std::nullopt;
  }
  if (game.stop.kind == Stop::Kind::Unanswered) {
    return doubtAboutWait(game, scorecard, settings);
  }
  return std::nullopt;
}

std::optional<Doubt> doubtAboutEnding(const Result& game, const Scorecard& scorecard,
                                      const Settings& settings) {
  if (!game.found() || !game.lastQuestion ||
      (game.ending == Verdict::Passed && !game.lastQuestion->askedOn)) {
    return std::nullopt;
  }
  // Our n may start a new game, but that opens with the first guess. So to ask the right guess
  // again is the program's own fault, unless it is random, and may open with any number.
  if (game.ending == Verdict::AskedAgain && !scorecard.programIsRandom) {
    return std::nullopt;
  }
  const bool mayBeStated = game.manner == Manner::MayBeStated;
  return doubtAboutLastQuestion(
      mayBeStated ? Doubt::Reason::AskedOrStated : Doubt::Reason::LastQuestion, game, settings);
}

}  // namespace guess::grade
