#include "judge/doubts.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "guess/hint.hpp"
#include "guess/range.hpp"
#include "options/talk.hpp"
#include "play/reading.hpp"
#include "text/pattern.hpp"

namespace guess::grade {
namespace {

using Games = std::vector<const Result*>;

// The plain games in which its first guess got a reply.
Games answeredGamesOf(const Scorecard& scorecard) {
  Games games;
  for (const Result& result : scorecard.results) {
    if (result.game.isPlain() && !result.steps.empty() && result.steps.front().hintWasGiven()) {
      games.push_back(&result);
    }
  }
  return games;
}

// A first guess that only ever gets one reply tells nothing by what follows, unless no other reply
// is possible.
bool firstRepliesDiffer(const Games& games, Range range) {
  return std::any_of(games.begin(), games.end(), [&](const Result* game) {
    const Move& first = game->steps.front().move;
    return first.hint != games.front()->steps.front().move.hint || !range.contains(first.guess);
  });
}

bool secondGuessClosesInNewWay(const Result& game, const Talk& talk) {
  const std::optional<Mention> first = readTurn(game.transcript.upToGuess(1), talk).guess;
  const std::optional<Mention> second = readTurn(game.transcript.upToGuess(2), talk).guess;
  return first && second && first->closing != second->closing;
}

// An example closes in another way than a guess, and the real first guess follows any reply.
bool mayOpenWithExample(const Games& games, const Settings& settings) {
  std::set<Number> secondGuesses;
  for (const Result* game : games) {
    if (game->steps.size() > 1 && secondGuessClosesInNewWay(*game, settings.talk)) {
      secondGuesses.insert(game->steps[1].move.guess);
    } else if (!game->found() || (game->ending == Verdict::Passed && !game->lastQuestion)) {
      return false;
    }
  }
  return secondGuesses.size() == 1 && firstRepliesDiffer(games, settings.range);
}

// Whether it does the same after either hint: it repeats its guess, or crashes, or has an `else`
// that takes them both.
bool treatsHintsAlike(const Games& games) {
  std::map<Count, std::optional<Number>> guessAfterTurn;
  bool wasTooHigh = false;
  bool wasTooLow = false;
  for (const Result* game : games) {
    const std::vector<Step>& steps = game->steps;
    wasTooHigh = wasTooHigh || steps.front().move.guess > game->secret;
    wasTooLow = wasTooLow || steps.front().move.guess < game->secret;
    for (std::size_t i = 0; i < steps.size() && steps[i].move.hint != Hint::Correct; ++i) {
      const auto next =
          i + 1 < steps.size() ? std::optional(steps[i + 1].move.guess) : std::nullopt;
      if (steps[i].hintWasGiven() &&
          guessAfterTurn.try_emplace(steps[i].move.ordinal, next).first->second != next) {
        return false;
      }
    }
  }
  return wasTooHigh && wasTooLow;
}

// Such games can end a grading before the other hint is tried. C floods when scanf wants a number.
bool sticksAtFirstGuess(const Result* game) {
  const bool isStuck = game->stop.kind == Stop::Kind::Unanswered ||
                       game->stop.kind == Stop::Kind::Flooded ||
                       game->search == Verdict::NeverFound;
  return game->steps.front().move.hint == Hint::Correct ||
         (isStuck && std::all_of(game->steps.begin(), game->steps.end(), [game](const Step& step) {
            return step.move.guess == game->steps.front().move.guess;
          }));
}

// A game that was chosen may well try only the one branch that is broken.
std::optional<Doubt> doubtAboutHints(const Games& games, const Settings& settings) {
  const auto lost =
      std::find_if(games.begin(), games.end(), [](const Result* game) { return !game->found(); });
  const bool neverMoves =
      settings.chosenGames.empty() && std::all_of(games.begin(), games.end(), sticksAtFirstGuess);
  if (lost == games.end() || !(neverMoves || treatsHintsAlike(games))) {
    return std::nullopt;
  }
  return Doubt{Doubt::Reason::Hints, *lost, offersToGoOn(**lost, settings)};
}

// A count or a menu may happen to have one game's secret. Only a statement has that of several,
// unless no other was missed.
std::optional<Doubt> doubtAboutStatement(const Scorecard& scorecard) {
  std::map<std::string, std::set<Number>> secretsRead;
  std::set<Number> missed;
  std::optional<Doubt> likeliest;
  std::size_t mostRead = 0;
  for (const Result& result : scorecard.results) {
    if (result.found() || result.game.kind == Game::Kind::Gap ||
        result.game.kind == Game::Kind::Again) {
      continue;
    }
    missed.insert(result.secret);
    if (result.game.kind != Game::Kind::Secret && result.game.kind != Game::Kind::Typo) {
      continue;
    }
    for (const Offer& offer : offersToReadSecret(result)) {
      std::set<Number>& secrets = secretsRead[offer.words];
      secrets.insert(result.secret);
      if (secrets.size() > mostRead) {
        mostRead = secrets.size();
        likeliest = Doubt{Doubt::Reason::UnknownWords, &result, {offer}};
      }
    }
  }
  if (mostRead == 1) {
    // An error message or an accusation may name the secret too.
    const Result& game = *likeliest->game;
    const bool complains = game.search == Verdict::FalseAccusation || game.stop.endedBadly();
    if (missed.size() > 1 || complains) {
      return std::nullopt;
    }
    likeliest->offers = offersToReadSecret(game);  // one game cannot tell which is the statement
  }
  return likeliest;
}

// It goes on after our y, as a loop with no break does. But it has asked for h, l or c.
bool mayWantOtherRightReply(const Result& result, const Replies& replies) {
  const auto names = [&result](const std::string& reply) {
    return presenceOf(reply, result.transcript.opening()) == Presence::WholeWord;
  };
  return result.ending == Verdict::AskedAgain && names(replies.tooHigh) && names(replies.tooLow) &&
         !names(replies.right);
}

}  // namespace

std::optional<Doubt> doubtAboutProgram(const Scorecard& scorecard, const Settings& settings) {
  if (!settings.programTalks() || scorecard.failed() == 0) {
    return std::nullopt;
  }
  const Games answered = answeredGamesOf(scorecard);
  if (mayOpenWithExample(answered, settings)) {
    return Doubt{Doubt::Reason::Example, answered.front(),
                 offersToPassExample(answered.front()->transcript.opening(), settings.talk)};
  }
  if (std::optional<Doubt> doubt = doubtAboutHints(answered, settings)) {
    return doubt;
  }
  if (std::optional<Doubt> doubt = doubtAboutStatement(scorecard)) {
    return doubt;
  }
  const bool neverGuessed = scorecard.neverGuessed();
  for (const Result& result : scorecard.results) {
    if (std::optional<Doubt> doubt = doubtAboutSearch(result, settings);
        doubt && result.game.isPlain()) {
      return doubt;
    }
    // An error may be the fault of an answer that we typed.
    if (neverGuessed && (result.stop.exitedWell() || !result.questionsMet.empty())) {
      return Doubt{Doubt::Reason::UnknownWords, &result, offersToGoOn(result, settings)};
    }
    if (mayWantOtherRightReply(result, settings.talk.replies())) {
      return Doubt{Doubt::Reason::RightReply, &result};
    }
  }
  return std::nullopt;
}

std::optional<Doubt> doubtAboutSearch(const Result& result, const Settings& settings) {
  if (!settings.programTalks() || result.search == Verdict::Passed) {
    return std::nullopt;
  }
  // It may wake a moment later. One that is busy for so long is in an endless loop.
  if (result.stop.kind == Stop::Kind::Idle) {
    return Doubt{Doubt::Reason::Asleep, &result};
  }
  if (result.search == Verdict::NoSecondRound && result.lastQuestion) {
    return Doubt{Doubt::Reason::LastQuestion, &result, offersToAnswer(result.lastQuestion->words)};
  }
  if (result.search == Verdict::MissedCheating || result.search == Verdict::NoSecondRound) {
    return std::nullopt;  // whatever it asks, it has had the replies that the sheet names
  }
  if (result.stop.kind == Stop::Kind::Unanswered) {
    return Doubt{Doubt::Reason::UnknownQuestion, &result, offersToGoOn(result, settings)};
  }
  return std::nullopt;
}

std::optional<Doubt> doubtAboutEnding(const Result& result, const Scorecard& scorecard) {
  if (!result.lastQuestion || (result.ending == Verdict::Passed && !result.lastQuestion->askedOn)) {
    return std::nullopt;
  }
  // Our n cannot lead back to the right guess, unless a new game may open with any number.
  if (result.ending == Verdict::AskedAgain && !scorecard.programIsRandom) {
    return std::nullopt;
  }
  return Doubt{Doubt::Reason::LastQuestion, &result, offersToAnswer(result.lastQuestion->words)};
}

}  // namespace guess::grade
