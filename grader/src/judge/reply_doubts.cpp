#include "judge/reply_doubts.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "guess/guess_game.hpp"
#include "guess/hint.hpp"
#include "guess/range.hpp"
#include "judge/offers.hpp"
#include "options/game.hpp"
#include "options/talk.hpp"
#include "play/reading.hpp"
#include "play/transcript.hpp"
#include "text/pattern.hpp"

namespace guess::grade {
namespace {

using Games = std::vector<const Result*>;

// The plain games in which its first guess was told too high or too low.
Games hintedGamesOf(const Scorecard& scorecard) {
  Games games;
  for (const Result& game : scorecard.results) {
    if (game.game.isPlain() && !game.steps.empty() && game.steps.front().hintWasGiven() &&
        game.steps.front().move.hint != Hint::Correct) {
      games.push_back(&game);
    }
  }
  return games;
}

bool haveBothHints(const Games& games) {
  return std::any_of(games.begin(), games.end(), [&games](const Result* game) {
    return game->steps.front().move.hint != games.front()->steps.front().move.hint;
  });
}

enum class Way { Right, Wrong, Nowhere };

// Where the first hint sent the second guess.
Way wayAfterFirstHint(const Result* game) {
  const Move& first = game->steps.front().move;
  if (game->steps.size() == 1 || game->steps[1].move.guess == first.guess) {
    return Way::Nowhere;
  }
  const Hint hintFollowed = GuessGame(game->steps[1].move.guess).evaluate(first.guess);
  return hintFollowed == first.hint ? Way::Right : Way::Wrong;
}

bool allGoWrongWay(const Games& games) {
  return std::all_of(games.begin(), games.end(),
                     [](const Result* game) { return wayAfterFirstHint(game) == Way::Wrong; });
}

// One that guesses at random finds the secret in the end, whatever it makes of our replies, and
// with a large --tries it is even in time. With lies, a guess on the wrong side may be good play.
bool goesAstray(const Result* game, const Settings& settings) {
  const Way way = wayAfterFirstHint(game);
  if (!game->found()) {
    return way != Way::Right;
  }
  return way == Way::Wrong && settings.lies == 0 &&
         game->guesses() > guessesNeeded(settings.range.size());
}

bool secondGuessClosesInNewWay(const Result& game, const Talk& talk) {
  const std::optional<Mention> first = readTurn(game.transcript.upToGuess(1), talk).guess;
  const std::optional<Mention> second = readTurn(game.transcript.upToGuess(2), talk).guess;
  return first && second && first->closing != second->closing;
}

bool asksOnAfterFirstGuess(const Result& game) {
  return game.guesses() == 1 && game.ending == Verdict::AskedAgain;
}

// In two steps, the hint is the answer to the second question:
//     Is it 50? (y/n) n
//     High or low? (B/S) h
Doubt doubtAboutSecondQuestion(const Result& game, const Talk& talk) {
  Doubt doubt{Doubt::Reason::SecondQuestion, &game};
  for (const Answer& answer : talk.answers) {
    if (answer.isAboutLastGuess() && game.questionsMet.contains(answer.question)) {
      doubt.offers.push_back({Offer::Kind::Answer, answer.question});
    }
  }
  return doubt;
}

// Whether it did what a program does at a reply that it does not take: it guesses on, or it asks
// again without the guess, or it stops. One that has printed its count and then stops took it.
bool mayHaveRefusedRightReply(const Result& game, const Talk& talk) {
  if (game.ending != Verdict::Passed && game.ending != Verdict::BadEnd) {
    return true;
  }
  // One that asks again without the guess may still exit well, once we have ended its input.
  const bool askedOn = game.lastQuestion && game.lastQuestion->askedOn;
  return (game.ending == Verdict::BadEnd || askedOn || game.count == Verdict::NoCount) &&
         !hasWordsOfCount(game.lastWords, talk);
}

}  // namespace

bool firstQuestionNames(const std::string& reply, const Result& game, const Talk& talk) {
  const std::string opening = game.transcript.opening();
  const std::optional<Mention> guess = readTurn(opening, talk).guess;
  return guess && namesReply(opening.substr(guess->place.end), reply);
}

bool hintsGoWrongWay(const Scorecard& scorecard) {
  const Games games = hintedGamesOf(scorecard);
  return haveBothHints(games) && allGoWrongWay(games);
}

// An opening may show what a guess will look like, and then wait:
//     I will ask things like: Is it 42?
//     Press Enter to start. h
//     Is it 50? (h/l/y)
// Then the real first guess follows any reply, and closes in other words than the example.
std::optional<Doubt> doubtAboutExample(const Scorecard& scorecard, const Settings& settings) {
  const Games games = hintedGamesOf(scorecard);
  std::set<Number> firstGuesses;
  std::set<Number> secondGuesses;
  for (const Result* game : games) {
    if (game->steps.size() == 1 || !secondGuessClosesInNewWay(*game, settings.talk)) {
      return std::nullopt;
    }
    firstGuesses.insert(game->steps[0].move.guess);
    secondGuesses.insert(game->steps[1].move.guess);
  }
  // Of a program that guesses at random, only the example is the same in each game.
  const std::set<Number>& same = scorecard.programIsRandom ? firstGuesses : secondGuesses;
  if (same.size() != 1 || scorecard.failed() == 0) {
    return std::nullopt;
  }
  const Result& game = *games.front();
  // A program that counts up from 1 is only ever told too low, so its 2 follows any hint as well.
  // But unlike an example, its 1 ends the game if it is right.
  const bool mayCountUp =
      !haveBothHints(games) && settings.range.contains(game.steps.front().move.guess);
  if (mayCountUp &&
      std::none_of(scorecard.results.begin(), scorecard.results.end(), asksOnAfterFirstGuess)) {
    return std::nullopt;
  }
  return Doubt{Doubt::Reason::Example, &game,
               offersToPassExample(game.transcript.opening(), settings.talk)};
}

// A program that does not take a reply repeats its guess, or complains, or crashes, or has an
// `else` that takes the reply for the other one. So its second guess does not follow the hint:
//     Is it 50? (B/S/R) h
//     Is it 50? (B/S/R)
// It proves nothing that the question names our replies. "(h/l/y)" does not tell whether h means
// "too high" or "mine is higher", and "1 - h, 2 - l, 3 - y" takes digits.
std::optional<Doubt> doubtAboutHints(const Scorecard& scorecard, const Settings& settings) {
  const Games games = hintedGamesOf(scorecard);
  const auto astray = std::find_if(games.begin(), games.end(), [&settings](const Result* game) {
    return goesAstray(game, settings);
  });
  // A game that was chosen may well try only the one branch that is broken.
  if (astray == games.end() || (!settings.chosenGames.empty() && !haveBothHints(games))) {
    return std::nullopt;
  }
  const Result& game = **astray;
  if (game.steps.front().hadSecondQuestion) {
    return doubtAboutSecondQuestion(game, settings.talk);
  }
  if (allGoWrongWay(games)) {
    return Doubt{Doubt::Reason::Direction, &game};
  }
  return Doubt{Doubt::Reason::Hints, &game};
}

// A program that does not take our y refuses it in every game:
//     Is it 50? High, low or correct? y
//     That is no reply.
// One that goes wrong only in a few games has taken it in the others, and has a bug.
std::optional<Doubt> doubtAboutRightReply(const Scorecard& scorecard, const Settings& settings) {
  Games refusals;
  Count asked = 0;
  const Result* withoutSecondRound = nullptr;
  for (const Result& game : scorecard.results) {
    if (game.manner != Manner::Asked) {
      continue;
    }
    if (game.game.isPlain() && game.found() && game.ending != Verdict::Unheard) {
      ++asked;
      if (mayHaveRefusedRightReply(game, settings.talk)) {
        refusals.push_back(&game);
      }
    }
    if (game.search == Verdict::NoSecondRound && !game.lastQuestion) {
      withoutSecondRound = &game;
    }
  }
  const Result* shown = nullptr;
  if (2 * std::ssize(refusals) > asked) {
    shown = refusals.front();
  } else if (settings.talk.counts.empty()) {
    // With no count to miss, a stop at that reply looks like a good end, until a round must follow.
    shown = withoutSecondRound;
  }
  if (shown == nullptr ||
      firstQuestionNames(settings.talk.replies().right, *shown, settings.talk)) {
    return std::nullopt;
  }
  return Doubt{Doubt::Reason::RightReply, shown};
}

}  // namespace guess::grade
