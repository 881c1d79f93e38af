// What came of one game.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "guess/range.hpp"
#include "options/game.hpp"
#include "options/talk.hpp"
#include "play/program.hpp"
#include "play/transcript.hpp"
#include "text/pattern.hpp"

namespace guess::grade {

enum class Verdict {
  Passed,
  NeverFound,  // though it was given more than its tries
  OutOfRange,
  NotANumber,
  NoGuess,      // its stop tells what it did instead
  WrongNumber,  // it stated one, or gave up after what may have been a statement
  MissedCheating,
  LostItsPlace,  // after a typo
  NoSecondRound,
  FalseAccusation,  // at any time
  // The rest come after the right guess.
  TooSlow,
  Unheard,  // neither a pass nor a failure: the grader did not wait for its end
  BadEnd,   // its stop tells how
  AskedAgain,
  OutputAfter,  // from a bot, any; from a talking program, another number
  NoCount,
  WrongCount,
  AmbiguousCount,  // only all the games together show that
};

// How a talking program put a guess. Many state their last number, and do not ask.
enum class Manner { Asked, MayBeStated, Stated };

// What was typed after a guess.
enum class Reply { Nothing, Hint, Typo, TypoThenHint };

// The numbers that fit the hints so far. Only lies leave holes between them.
struct Fitting {
  Range span{1, 0};
  Count count = 0;
};

struct Step {
  Move move;
  Fitting before;
  Reply reply = Reply::Nothing;
  bool hadSecondQuestion = false;  // as "High or low?" after a no

  [[nodiscard]] bool guessIsInSpan() const { return before.span.contains(move.guess); }
  [[nodiscard]] bool hintWasGiven() const {
    return reply == Reply::Hint || reply == Reply::TypoThenHint;
  }
  [[nodiscard]] bool hadTypo() const {
    return reply == Reply::Typo || reply == Reply::TypoThenHint;
  }
};

// A question at the end of a game, which got a reply that the program may not take.
struct LastQuestion {
  std::string words;  // none if it waited in silence
  std::string reply = "n";
  bool askedOn = false;        // it printed more after that reply, and waited again
  bool inputEnded = false;     // since it waited again, with or without words
  std::string nextWords = {};  // of a later question that had no answer, and may be the cause too
};

// What a program printed after its right guess, beside the true count of its guesses.
struct CountSeen {
  bool hasWords = false;  // those of a --count, whatever number is in them
  bool hasTrueCount = false;
  // These two are beside the true count, so they need that.
  bool hasOneMore = false;
  bool hasOneFewer = false;
};

struct Result {
  Game game;
  // Each part of a game is judged by itself. The referee does two, and the farewell the others.
  Verdict search = Verdict::Passed;
  Verdict speed = Verdict::Passed;
  Verdict ending = Verdict::Passed;
  Verdict count = Verdict::Passed;

  bool isSecondRound = false;     // then all of this is about that round
  Stop stop = {};                 // of its last turn
  Number secret = 0;              // if the host picked none, a number that fits its hints
  std::vector<Step> steps = {};   // of a very long game, the first ones and the last
  Manner manner = Manner::Asked;  // of the last
  std::optional<CountSeen> countSeen = CountSeen();  // nothing if it needed no count, and gave none

  // What it printed since the last hint; for a bot, all its standard error and its last line.
  std::string lastWords = {};
  Transcript transcript = {};
  std::set<std::string> questionsMet = {};  // of the answers, those at which it waited
  std::optional<LastQuestion> lastQuestion = {};

  // What need not fail a game, but a teacher may want to know.
  std::optional<Number> strayGuess = {};            // its first outside the range
  std::shared_ptr<const Result> firstAttempt = {};  // if that failed, and this one was played alone

  void recordWaitAt(const std::deque<Answer>& questions) {
    for (const Answer& answer : questions) {
      questionsMet.insert(answer.question);
    }
  }

  // Whether it waited at that question before its first guess.
  [[nodiscard]] bool metInOpening(const Answer& answer) const {
    return questionsMet.contains(answer.question) &&
           !matchesOf(patternOf(answer.question), transcript.opening()).empty();
  }

  // The verdict on the whole game is that on its first part that did not pass.
  [[nodiscard]] Verdict verdict() const {
    if (isSecondRound) {  // the plain games have judged the other parts
      return search == Verdict::Passed ? count : search;
    }
    for (const Verdict part : {search, speed, ending}) {
      if (part != Verdict::Passed) {
        return part;
      }
    }
    return count;
  }
  [[nodiscard]] bool passed() const { return verdict() == Verdict::Passed; }
  [[nodiscard]] bool failed() const { return !passed() && verdict() != Verdict::Unheard; }
  [[nodiscard]] bool found() const {
    return search == Verdict::Passed && game.kind != Game::Kind::Gap;
  }
  [[nodiscard]] Count guesses() const { return steps.empty() ? 0 : steps.back().move.ordinal; }
  // Sheets differ on whether a statement is a guess.
  [[nodiscard]] Range trueCounts() const {
    return {manner == Manner::Asked ? guesses() : guesses() - 1, guesses()};
  }
  // We took its last number for a statement, and it did not end well after our next reply.
  [[nodiscard]] bool mayHaveAskedLastNumber() const {
    return manner != Manner::Asked && lastQuestion && ending != Verdict::Passed;
  }
  // Such a game takes long.
  [[nodiscard]] bool stalled() const { return failed() && !stop.waits() && !stop.hasEnded(); }
};

}  // namespace guess::grade
