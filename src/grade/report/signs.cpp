#include "grade/report/signs.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "console/strings.hpp"
#include "grade/report/search_so_far.hpp"
#include "grade/report/turns.hpp"
#include "grade/text/pattern.hpp"
#include "grade/text/quoting.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"

namespace guess::grade {
namespace {

std::string bugOrReplies(std::string_view sign, std::string_view bug, const Talk& talk) {
  return wrapped(concat(sign, " It may ", bug, ", or it may want other --replies than ",
                        quotation(talk.replies().list()),
                        talk.takesTwoSteps() ? ", or another HIGH|LOW in --answer.\n" : ".\n"));
}

std::string signInSecondGuess(const Turn& first, Number second, const Talk& talk) {
  if (second == first.guess) {
    return bugOrReplies("It made its first guess again.",
                        "work out its guess only once, or never move that bound", talk);
  }
  const Hint taken = GuessGame(second).evaluate(first.guess);
  if (taken == first.hint) {
    return "";
  }
  return bugOrReplies("Its second guess is on the wrong side of its first.",
                      concat("treat \"", inWords(first.hint), "\" as \"", inWords(taken), "\""),
                      talk);
}

// Such a question goes unanswered after the right guess, or if it comes twice.
bool isSecondStep(const OpenQuestion& question, const Talk& talk) {
  const std::string line = joined(patternOf(question.text), numberMark);
  return std::any_of(talk.answers.begin(), talk.answers.end(), [&line](const Answer& answer) {
    return answer.isAboutLastGuess() &&
           line.find(joined(patternOf(answer.question), numberMark)) != std::string::npos;
  });
}

bool repeatsQuestion(const Result& result, const Talk& talk) {
  const OpenQuestion& question = result.story.remains.openQuestion.value();
  const bool onlyNamedNumberAgain = result.verdict == Verdict::OutputAfter && question.text.empty();
  return onlyNamedNumberAgain || question.log.repeats(question.text) ||
         isSecondStep(question, talk);
}

// A program that starts over, or has been answered since, may well have understood.
bool guessesOn(const Result& result) {
  const Story& story = result.story;
  const auto* guess = std::get_if<Guess>(&story.lastMove);
  if (result.verdict != Verdict::OutputAfter || guess == nullptr) {
    return false;
  }
  const bool startsOver = guess->number == story.turns.front().guess;
  const bool wasAnswered =
      !story.answers.empty() && story.answers.back().afterGuess == result.guesses;
  return !startsOver && !wasAnswered;
}

}  // namespace

std::string signOfWrongReplies(const Result& result, const Settings& settings) {
  const std::vector<Turn>& turns = result.story.turns;
  if (turns.size() >= 2 && settings.lies == 0 && !tellsNothing(turns[0], result)) {
    if (std::string sign = signInSecondGuess(turns[0], turns[1].guess, settings.talk);
        !sign.empty()) {
      return sign;
    }
  }
  const bool isAtQuestion = result.story.remains.openQuestion.has_value();
  if (turns.empty() ||
      !(isAtQuestion ? repeatsQuestion(result, settings.talk) : guessesOn(result))) {
    return "";
  }
  const Hint last = turns.back().hint;
  if (last == Hint::Correct) {
    return bugOrReplies("It went on as if that guess had been wrong.",
                        "not leave its loop when it is right", settings.talk);
  }
  return bugOrReplies("It repeated its question.",
                      concat("have no branch for \"", inWords(last), "\""), settings.talk);
}

std::string signOfMisreadTypo(const Result& result) {
  const std::vector<Turn>& turns = result.story.turns;
  if (turns.empty() || !tellsNothing(turns[0], result) || result.timedOut()) {
    return "";
  }
  if (turns.size() == 1) {
    return "It did not ask again after the typo. It may have no branch for a bad reply.\n";
  }
  if (turns[1].guess == turns[0].guess) {
    return "";
  }
  const Hint taken = GuessGame(turns[1].guess).evaluate(turns[0].guess);
  return concat("It did not ask again after the typo. Its else may take that for \"",
                inWords(taken), "\".\n");
}

std::string signOfWrongRange(const Result& result, const Settings& settings) {
  Round round(settings.range, settings.lies);
  std::optional<Number> stray;
  for (const Turn& turn : result.story.turns) {
    if (!settings.range.contains(turn.guess)) {
      stray = turn.guess;
      break;
    }
    recordTurn(round, turn, result);
  }
  if (!stray && result.verdict == Verdict::OutOfRange) {
    stray = std::get<Guess>(result.story.lastMove).number;
  }
  const bool costItTheGame =
      result.verdict == Verdict::OutOfRange || result.verdict == Verdict::OutOfTries;
  if (!stray || !costItTheGame) {
    return "";
  }
  const Number number = *stray;
  const Range left = round.candidates().span();
  const bool isBelow = number < settings.range.low;
  // No other range would explain a guess that the replies have ruled out.
  if (isBelow ? left.low > settings.range.low : left.high < settings.range.high) {
    return concat("It may work out the middle wrongly: that of ", left, " is ", left.midpoint(),
                  ".\n");
  }
  const std::string_view option = isBelow ? "--min" : "--max";
  const bool isJustOutside =
      Range{settings.range.low - 1, settings.range.high + 1}.contains(number);
  const std::string remedy =
      isJustOutside ? concat(option, " ", number) : concat("another ", option);
  return concat("Its bounds may start too ", isBelow ? "low" : "high",
                " or move too far, or it may need ", remedy, "\n");
}

}  // namespace guess::grade
