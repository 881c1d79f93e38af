#include "grade/play/referee.hpp"

#include <cstdint>
#include <set>
#include <variant>
#include <vector>

#include "console/strings.hpp"
#include "support/catch.hpp"

namespace guess::grade {
namespace {

using Moves = std::vector<Move>;
using Responses = std::vector<Response>;

Guess guessOf(Number number) { return {concat(number), number}; }

Guess statementOf(Number number) { return {concat(number), number, true}; }

const Question playAgain{"Play again?", "n"};

// A talking program's game on 1 to 100.
struct Refereeing {
  Game game{Game::Kind::Secret, 25};
  Settings settings;
  Result result;

  Refereeing() {
    settings.range = {1, 100};
    settings.talk.prompts = {"Is it"};
    settings.talk.answers = {{"Play again?", "n"}};
  }

  // The last move must end the game, and no earlier one may.
  Responses responsesTo(const Moves& moves) {
    Referee referee(game, settings);
    Responses responses;
    for (const Move& move : moves) {
      REQUIRE_FALSE(referee.decided());
      responses.push_back(referee.judge(move));
    }
    result = referee.result();
    return responses;
  }

  Verdict verdictAfterRightGuess(Moves moves) {
    moves.insert(moves.begin(), {guessOf(50), guessOf(25)});
    responsesTo(moves);
    return result.verdict;
  }
};

}  // namespace

TEST_CASE("after the right guess, a wait ends the input") {
  CHECK(Refereeing().responsesTo({guessOf(25), Wait{}, Wait{}, Exited{0}}) ==
        Responses{Hint::Correct, Action::EndInput, Action::EndInput, Verdict::Passed});
}

TEST_CASE("after the right guess, only a good exit passes") {
  Refereeing game;
  CHECK(game.verdictAfterRightGuess({Exited{0}}) == Verdict::Passed);
  CHECK(game.verdictAfterRightGuess({Wait{}, Exited{1}}) == Verdict::BadStatusAfter);
  CHECK(game.verdictAfterRightGuess({Crashed{11}}) == Verdict::CrashedAfter);
  CHECK(game.verdictAfterRightGuess({Timeout{}}) == Verdict::NeverExited);
  CHECK(game.verdictAfterRightGuess({guessOf(26)}) == Verdict::OutputAfter);
  CHECK(game.verdictAfterRightGuess({OtherText{"25.0"}}) == Verdict::OutputAfter);
  CHECK(game.verdictAfterRightGuess({Accusation{}}) == Verdict::FalseAccusation);
}

TEST_CASE("the number named again is a farewell, unless the program waits at it") {
  Refereeing game;
  CHECK(game.verdictAfterRightGuess({guessOf(25), Exited{0}}) == Verdict::Passed);
  CHECK(game.verdictAfterRightGuess({guessOf(25), playAgain, Wait{}, Exited{0}}) ==
        Verdict::Passed);
  CHECK(game.verdictAfterRightGuess({guessOf(25), Wait{}, Timeout{}}) == Verdict::NeverExited);
  CHECK(game.verdictAfterRightGuess({guessOf(25), Wait{}, Exited{0}}) == Verdict::OutputAfter);
  CHECK(game.result.story.lastMove == Move(guessOf(25)));
}

TEST_CASE("a right guess in new words gets its reply only if the program waits for it") {
  Refereeing game;
  CHECK(game.responsesTo({guessOf(50), statementOf(25), Wait{}, Exited{0}}) ==
        Responses{Hint::Lower, Action::HoldBack, Hint::Correct, Verdict::Passed});
  CHECK(game.result.story.untold.empty());

  CHECK(
      game.responsesTo({guessOf(50), statementOf(25), playAgain, Wait{}, Exited{0}}) ==
      Responses{Hint::Lower, Action::HoldBack, Action::Listen, Action::EndInput, Verdict::Passed});
  CHECK(game.result.story.untold == std::set<Count>{2});

  game.settings.talk.answers.clear();  // so there is no answer that the reply could spoil
  CHECK(game.responsesTo({statementOf(25), Exited{0}}) ==
        Responses{Hint::Correct, Verdict::Passed});
}

TEST_CASE("only with --tries does a talking program's guess outside the range just use a try") {
  Refereeing game;
  CHECK(game.responsesTo({guessOf(0)}) == Responses{Verdict::OutOfRange});

  game.settings.givenTries = 3;
  CHECK(game.responsesTo({guessOf(0), guessOf(INT64_MAX), guessOf(25), Exited{0}}) ==
        Responses{Hint::Higher, Hint::Lower, Hint::Correct, Verdict::Passed});
  CHECK(game.result.guesses == 3);
  CHECK(game.result.forgiven.strayGuess == 0);
  CHECK(game.responsesTo({guessOf(101), guessOf(102), guessOf(103)}).back() ==
        Response(Verdict::OutOfTries));
  CHECK(game.responsesTo({Guess{"99999999999999999999", {}}}) == Responses{Verdict::OutOfRange});

  game.settings.talk = {};
  CHECK(game.responsesTo({guessOf(0)}) == Responses{Verdict::OutOfRange});
}

TEST_CASE("a typo takes the place of the first reply, which is owed until the next guess") {
  Refereeing typo;
  typo.game = {Game::Kind::Typo, 1};
  typo.settings.givenTries = 1;
  typo.settings.talk.count = "in {}";
  CHECK(typo.responsesTo({guessOf(2), Wait{}, guessOf(1), Exited{0}}) ==
        Responses{Action::Mistype, Hint::Lower, Hint::Correct, Verdict::Passed});
  CHECK(typo.responsesTo({guessOf(2), guessOf(2)}) ==
        Responses{Action::Mistype, Verdict::OutOfTries});
  // A first guess that is right has not been told so.
  CHECK(typo.responsesTo({guessOf(1), Exited{0}}) ==
        Responses{Action::Mistype, Verdict::ExitedEarly});
  CHECK(typo.responsesTo({guessOf(1), playAgain, Wait{}, Exited{0}}) ==
        Responses{Action::Mistype, Action::Listen, Hint::Correct, Verdict::Passed});
}

TEST_CASE("one true count is enough, and a wrong one is named") {
  Refereeing game;
  game.settings.talk.count = "in {}";
  const StatedCount right{"2", 2};
  const StatedCount wrong{"1", 1};
  CHECK(game.verdictAfterRightGuess({wrong, right, wrong, Exited{0}}) == Verdict::Passed);
  CHECK(game.verdictAfterRightGuess({Exited{0}}) == Verdict::NoCount);
  CHECK(game.verdictAfterRightGuess({wrong, Exited{0}}) == Verdict::WrongCount);
  CHECK(game.result.story.lastMove == Move(wrong));
}

TEST_CASE(
    "extra turns end at the number, a repeat, any other move or their limit, and never count") {
  Settings settings;
  settings.givenTries = 2;
  const auto extraTurnsOf = [&settings](const Moves& moves) {
    Referee referee({Game::Kind::Secret, 1000}, settings);
    CHECK(referee.judge(guessOf(1)) == Response(Hint::Higher));
    CHECK(referee.judge(guessOf(2)) == Response(Verdict::OutOfTries));
    CHECK(referee.playOn() == Hint::Higher);
    for (const Move& move : moves) {
      const bool isLast = &move == &moves.back();
      CHECK(std::holds_alternative<Verdict>(referee.judge(move)) == isLast);
    }
    const Result result = referee.result();
    CHECK(result.verdict == Verdict::OutOfTries);
    CHECK(result.guesses == 2);
    CHECK_FALSE(result.timedOut());
    return result.story.extra.value();
  };
  CHECK(extraTurnsOf({guessOf(3), playAgain, guessOf(1000)}).end == ExtraTurns::End::Found);
  CHECK(extraTurnsOf({guessOf(3), guessOf(1)}).end == ExtraTurns::End::Repeated);
  CHECK(extraTurnsOf({Timeout{}}).end == ExtraTurns::End::OtherMove);
  CHECK(extraTurnsOf({guessOf(1001)}).end == ExtraTurns::End::OtherMove);

  Moves countingUp;
  for (Number guess = 3; guess <= 102; ++guess) {
    countingUp.emplace_back(guessOf(guess));
  }
  CHECK(extraTurnsOf(countingUp).end == ExtraTurns::End::StillGuessing);
}

}  // namespace guess::grade
