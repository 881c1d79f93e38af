// The farewell: what a talking program does after its right guess.
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grade/play/games.hpp"
#include "grade/play/reading.hpp"
#include "grade/text/numerals.hpp"
#include "grade/text/pattern.hpp"
#include "grade/text/screen.hpp"

namespace guess::grade {
namespace {

// A program that still asks after so many will not end.
constexpr int mostFarewellTurns = 30;

class Farewell {
 public:
  Farewell(Program& talker, const Talk& talk, const Output& rightGuess, Result& result)
      : talker_(talker),
        talk_(talk),
        rightGuess_(rightGuess),
        wording_(readTurn(rightGuess.text, talk).guess.value().wording),
        wasAsked_(result.steps.back().hintWasGiven()),
        result_(result) {
    // A prompt that is only {} would take any number for a guess.
    std::erase_if(talk_.prompts, [](const std::string& prompt) {
      return patternOf(prompt) == patternOf(numberMark);
    });
  }

  void hear() {
    Output turn = wasAsked_ ? nextTurn() : rightGuess_;
    std::optional<Verdict> verdict = respondTo(turn);
    for (int turns = 1; !verdict; ++turns) {
      turn = nextTurn();
      verdict = turns < mostFarewellTurns ? respondTo(turn) : Verdict::BadEnd;
    }
    result_.stop = turn.stop;
    const std::optional<Verdict> miscount = faultInCount();
    result_.miscounted = miscount.has_value();
    result_.verdict = *verdict == Verdict::Passed ? miscount.value_or(*verdict) : *verdict;
  }

 private:
  Output nextTurn() {
    return talker_.nextTurn([](std::string_view) { return Cue::Farewell; });
  }

  // Gives a verdict if the game is over.
  std::optional<Verdict> respondTo(const Output& turn) {
    text_ += turn.text + "\n";
    if (!inputHasEnded_) {
      result_.lastTurn = text_;  // an error about the end of input would be our doing
    }
    const Said said = read(turn.text);
    if (const std::optional<Verdict> fault = faultIn(turn, said);
        fault && !result_.refusedQuestion) {
      return fault;
    }
    if (!turn.stop.waits()) {
      return turn.stop.exitedWell() ? Verdict::Passed : Verdict::BadEnd;
    }
    if (!said.questions.empty() && !said.questions.front().isAboutLastGuess()) {
      talker_.type(said.questions.front().reply);
    } else if (!result_.refusedQuestion) {
      const std::string question = lastLine(turn.text);
      result_.refusedQuestion = question == talk_.replies().right ? "" : question;  // not an echo
      talker_.type("n");
    } else {
      inputHasEnded_ = true;
      talker_.endInput();
    }
    return std::nullopt;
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
    if (said.accuses) {
      return Verdict::FalseAccusation;
    }
    const bool isOtherNumber = said.guess && valueOf(said.guess->numeral) != result_.secret;
    if (turn.stop.waits() && wasAsked_ && (isOtherNumber || asksAgain(turn.text, said))) {
      return Verdict::AskedAgain;
    }
    return isOtherNumber ? std::optional(Verdict::OutputAfter) : std::nullopt;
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

  // Sheets differ on whether a typo counts, so a game with one has no true count.
  [[nodiscard]] std::optional<Verdict> faultInCount() const {
    if (talk_.counts.empty() || result_.game.kind == Game::Kind::Typo) {
      return std::nullopt;
    }
    const std::vector<Match> counts = matchesOfAny(talk_.counts, text_);
    for (const Match& count : counts) {
      if (valueOf(count.number.in(text_)) == result_.guesses()) {
        return std::nullopt;
      }
    }
    return counts.empty() ? Verdict::NoCount : Verdict::WrongCount;
  }

  Program& talker_;
  Talk talk_;
  const Output& rightGuess_;
  Wording wording_;  // of the right guess
  bool wasAsked_;    // and not stated
  Result& result_;
  std::string text_;  // of all its turns
  bool inputHasEnded_ = false;
};

}  // namespace

void hearFarewell(Program& talker, const Talk& talk, const Output& rightGuess, Result& result) {
  Farewell(talker, talk, rightGuess, result).hear();
}

}  // namespace guess::grade
