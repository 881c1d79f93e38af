#include "judge/count_doubt.hpp"

#include "guess/range.hpp"
#include "judge/offers.hpp"

namespace guess::grade {
namespace {

// After "First try!", a 1 is as likely to be that of a menu.
bool hasCount(const Result& game) {
  return game.found() && game.ending != Verdict::Unheard && game.count != Verdict::NoCount &&
         game.countSeen && (game.countSeen->hasWords || game.guesses() > 1);
}

bool showsCount(const Result& game) { return game.game.isPlain() && hasCount(game); }

bool hasNumberOneOffInEveryGame(const Scorecard& scorecard) {
  Count games = 0;
  Count withOneMore = 0;
  Count withOneFewer = 0;
  for (const Result& game : scorecard.results) {
    if (showsCount(game)) {
      ++games;
      withOneMore += game.countSeen->hasOneMore ? 1 : 0;
      withOneFewer += game.countSeen->hasOneFewer ? 1 : 0;
    }
  }
  return games > 0 && (withOneMore == games || withOneFewer == games);
}

}  // namespace

void failAmbiguousCounts(Scorecard& scorecard) {
  if (!hasNumberOneOffInEveryGame(scorecard)) {
    return;
  }
  for (Result& game : scorecard.results) {
    if ((game.game.isPlain() || game.isSecondRound) && hasCount(game) &&
        !game.countSeen->hasWords) {
      game.count = Verdict::AmbiguousCount;
    }
  }
}

bool mayCountInOtherWords(const Scorecard& scorecard) {
  bool miscounts = false;
  for (const Result& game : scorecard.results) {
    if (!showsCount(game) || game.mayHaveAskedLastNumber()) {
      continue;
    }
    if (!game.countSeen->hasTrueCount) {
      return false;
    }
    miscounts = miscounts || game.count != Verdict::Passed;
  }
  return miscounts;
}

Doubt doubtAboutCount(const Result& game, const Talk& talk) {
  return {Doubt::Reason::Count, &game, offersOfCount(game, talk)};
}

}  // namespace guess::grade
