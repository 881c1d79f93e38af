// The farewell: what a talking program does after its right guess.
#include <optional>
#include <string>
#include <string_view>

#include "guess/range.hpp"
#include "play/games.hpp"
#include "play/reading.hpp"
#include "text/numerals.hpp"
#include "text/pattern.hpp"
#include "text/screen.hpp"

namespace guess::grade {
namespace {

// A program that still asks after so many will not end.
constexpr int mostFarewellTurns = 30;

Output turnAfterRightGuess(Program& talker) {
  return talker.nextTurn([](std::string_view) { return Cue::Farewell; });
}

// Sheets differ on whether a typo counts, so a game with one has no true count.
Verdict verdictOnCount(std::string_view text, const Talk& talk, const Result& result) {
  if (talk.counts.empty() || result.game.kind == Game::Kind::Typo) {
    return Verdict::Passed;
  }
  // They also differ on whether a statement is a guess.
  const Count least = result.guesses() - (result.manner == Manner::Asked ? 0 : 1);
  if (givesCount({least, result.guesses()}, text, talk)) {
    return Verdict::Passed;
  }
  return hasWordsOfCount(text, talk) ? Verdict::WrongCount : Verdict::NoCount;
}

class Farewell {
 public:
  Farewell(Program& talker, const Talk& talk, const Output& rightGuess, Result& result)
      : talker_(talker),
        talk_(talk),
        rightGuess_(rightGuess),
        wording_(readTurn(rightGuess.text, talk).guess.value().wording),
        wasAsked_(result.steps.back().hintWasGiven()),
        result_(result) {}

  void hear() {
    Output turn = wasAsked_ ? turnAfterRightGuess(talker_) : rightGuess_;
    std::optional<Verdict> verdict = respondTo(turn);
    for (int turns = 1; !verdict; ++turns) {
      turn = turnAfterRightGuess(talker_);
      verdict = turns < mostFarewellTurns ? respondTo(turn) : Verdict::BadEnd;
    }
    result_.stop = turn.stop;
    result_.ending = *verdict;
    result_.count = verdictOnCount(text_, talk_, result_);
    const bool wentOn = verdict == Verdict::AskedAgain || verdict == Verdict::OutputAfter ||
                        (verdict == Verdict::BadEnd && turn.stop.waits());
    if (turn.stop.ignoredInput && !inputHasEnded()) {
      result_.lastQuestion.reset();  // it was hanging, and not asking
    } else if (wentOn && unsureAnswer_ && !result_.lastQuestion) {
      result_.lastQuestion = unsureAnswer_;
      result_.ending = Verdict::BadEnd;
    }
  }

 private:
  [[nodiscard]] bool inputHasEnded() const {
    return result_.lastQuestion && result_.lastQuestion->askedOn;
  }

  // Gives a verdict if the game is over.
  std::optional<Verdict> respondTo(const Output& turn) {
    text_ += turn.text + "\n";
    if (!inputHasEnded()) {
      result_.lastWords = text_;  // an error about the end of input would be our doing
    }
    const Said said = read(turn.text);
    if (const auto fault = result_.lastQuestion ? faultAfterNo(turn, said) : faultIn(turn, said)) {
      return fault;
    }
    if (!turn.stop.waits()) {
      return turn.stop.exitedWell() ? Verdict::Passed : Verdict::BadEnd;
    }
    result_.recordWaitAt(said.questions);
    const std::string line = lastLine(turn.text);
    if (!said.questions.empty() && !said.questions.front().isAboutLastGuess()) {
      answer(said.questions.front(), line);
    } else if (!result_.lastQuestion) {
      result_.lastQuestion = {line == talk_.replies().right ? "" : line};  // not an echo
      talker_.type(result_.lastQuestion->reply);
    } else {
      result_.lastQuestion->askedOn = true;
      talker_.endInput();
    }
    return std::nullopt;
  }

  // A program that asks again, or that offers "(yes/no)", may not take the sheet's n.
  void answer(const Answer& answer, const std::string& line) {
    const bool wantsWholeWord =
        !answer.reply.empty() && presenceOf(answer.reply, line) == Presence::StartOfWord;
    if (wantsWholeWord || line == lineLastAnswered_) {
      unsureAnswer_ = {line, answer.reply};
    }
    lineLastAnswered_ = line;
    talker_.type(answer.reply);
  }

  // Neither the count nor a menu is a guess.
  [[nodiscard]] Said read(std::string text) const {
    for (const Match& count : matchesOfAny(talk_.counts, text)) {
      text.replace(count.number.start, count.number.end - count.number.start,
                   count.number.end - count.number.start, '#');
    }
    Said said = readTurn(text, talk_);
    if (said.guess && said.guess->wording.addsColon && said.guess->wording != wording_) {
      said.guess.reset();
    }
    return said;
  }

  [[nodiscard]] std::optional<Verdict> faultIn(const Output& turn, const Said& said) const {
    if (said.accuses && accusesIn(turn, talk_)) {
      return Verdict::FalseAccusation;
    }
    if (turn.stop.waits() && wasAsked_ && (namesOtherNumber(said) || asksAgain(turn.text, said))) {
      return Verdict::AskedAgain;
    }
    // A program whose guesses are bare numbers may print its count so too.
    if (namesOtherNumber(said) && valueOf(said.guess->numeral) != result_.guesses()) {
      return Verdict::OutputAfter;
    }
    return std::nullopt;
  }

  // The n may have begun a new game, and that would open with the same guess as this one.
  [[nodiscard]] std::optional<Verdict> faultAfterNo(const Output& turn, const Said& said) const {
    const bool mayBeNewGame =
        namesOtherNumber(said) || result_.steps.front().move.guess == result_.secret;
    if (!inputHasEnded() && !mayBeNewGame && turn.stop.waits() && asksAgain(turn.text, said)) {
      return Verdict::AskedAgain;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool namesOtherNumber(const Said& said) const {
    return said.guess && valueOf(said.guess->numeral) != result_.secret;
  }

  // A recap has the same words too, but some other line comes after it.
  [[nodiscard]] bool asksAgain(std::string_view text, const Said& said) const {
    if (!said.questions.empty()) {
      return said.questions.front().isAboutLastGuess();
    }
    const std::string line = lastLine(text);
    return said.guess && said.guess->wording == wording_ &&
           (read(line).guess || line == lastLine(rightGuess_.text));
  }

  Program& talker_;
  const Talk& talk_;
  const Output& rightGuess_;
  Wording wording_;  // of the right guess
  bool wasAsked_;    // and not stated
  Result& result_;
  std::string text_;  // of all its turns
  std::string lineLastAnswered_;
  std::optional<LastQuestion> unsureAnswer_;
};

}  // namespace

void hearFarewell(Program& talker, const Talk& talk, const Output& rightGuess, Result& result) {
  Farewell(talker, talk, rightGuess, result).hear();
}

void hearOneMoreTurn(Program& talker, const Talk& talk, const Output& rightGuess, Result& result) {
  const Output turn = turnAfterRightGuess(talker);
  result.stop = turn.stop;
  result.lastWords = rightGuess.text + "\n" + turn.text;
  result.count = verdictOnCount(result.lastWords, talk, result);
  if (turn.stop.waits() && result.count == Verdict::NoCount) {
    result.count = Verdict::Passed;  // it may yet come, and the other games will tell
  }
  const Said said = readTurn(rightGuess.text, talk);
  const std::optional<Mention> next = readTurn(turn.text, talk).guess;
  if (turn.stop.waits() && next && next->numeral == said.guess.value().numeral &&
      next->closing == said.guess->closing) {
    result.ending = Verdict::AskedAgain;
  }
  if (!turn.stop.waits() && !turn.stop.exitedWell()) {
    result.ending = Verdict::BadEnd;
    // Another question may have had our reply, and not liked it. One that asks for Enter takes any.
    const bool asksForEnter = !said.questions.empty() && said.questions.front().reply.empty();
    if (!turn.stop.ignoredInput && !asksForEnter) {
      result.lastQuestion = {lastLine(rightGuess.text), talk.replies().right};
    }
  }
}

}  // namespace guess::grade
