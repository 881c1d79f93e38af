// The farewell: what a talking program does after its right guess.
#include <optional>
#include <set>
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

// A program that still asks after so many turns refuses its answer, and will not end.
constexpr int mostFarewellTurns = 30;

CountSeen countSeenIn(const std::string& text, Range trueCounts, const Talk& talk) {
  std::set<Number> numbers;
  for (const Span numeral : numeralsIn(text)) {
    if (const std::optional<Number> number = valueOf(numeral.in(text))) {
      numbers.insert(*number);
    }
  }
  CountSeen seen{.hasWords = hasWordsOfCount(text, talk)};
  for (Count count = trueCounts.low; count <= trueCounts.high; ++count) {
    if (numbers.contains(count)) {
      seen.hasTrueCount = true;
      seen.hasOneMore = seen.hasOneMore || numbers.contains(count + 1);
      seen.hasOneFewer = seen.hasOneFewer || numbers.contains(count - 1);
    }
  }
  return seen;
}

class Farewell {
 public:
  Farewell(Program& talker, const Talk& talk, const Output& rightGuess, Result& result)
      : talker_(talker),
        talk_(talk),
        rightGuess_(rightGuess),
        mention_(readTurn(rightGuess.text, talk).guess.value()),
        result_(result),
        lastTyped_(talk.replies().right) {
    // If it was a statement, the count is in that turn already, and our y has gone to some other
    // question, where it may cause a crash:
    //     Your number is 7, in 3 guesses.
    //     1) Play  2) Quit: y
    //     ValueError: invalid literal for int()
    if (result.manner == Manner::MayBeStated) {
      text_ = rightGuess.text + "\n";
      textOfGame_ = text_;
      hasRepliedToQuestion_ = true;
      unsureReply_ = {lastQuestionIn(rightGuess.text), lastTyped_};
    }
  }

  void hear() {
    Output turn = result_.manner == Manner::Stated ? rightGuess_ : nextTurn();
    std::optional<Verdict> verdict = respondTo(turn);
    for (int turns = 1; !verdict; ++turns) {
      turn = nextTurn();
      verdict = turns < mostFarewellTurns ? respondTo(turn) : Verdict::BadEnd;
    }
    result_.stop = turn.stop;
    result_.ending = *verdict;
    judgeCount();
    settleLastQuestion();
  }

 private:
  Output nextTurn() {
    return talker_.nextTurn([](std::string_view) { return Cue::Farewell; });
  }

  [[nodiscard]] bool inputHasEnded() const {
    return result_.lastQuestion && result_.lastQuestion->inputEnded;
  }

  // Gives a verdict if the game is over.
  std::optional<Verdict> respondTo(const Output& turn) {
    text_ += turn.text + "\n";
    if (!inputHasEnded()) {
      result_.lastWords = text_;  // an error about the end of input would be our doing
    }
    const Said said = read(turn.text);
    // The numbers of a new game are no count of this one.
    hasLeftGame_ = hasLeftGame_ || (hasRepliedToQuestion_ && namesOtherNumber(said));
    if (!hasLeftGame_) {
      textOfGame_ = text_;
    }
    const bool mayHaveBegunNewGame = result_.lastQuestion || result_.manner == Manner::MayBeStated;
    if (const auto fault =
            mayHaveBegunNewGame ? faultAfterStrayReply(turn, said) : faultIn(turn, said)) {
      return fault;
    }
    if (!turn.stop.waits()) {
      return turn.stop.exitedWell() ? Verdict::Passed : Verdict::BadEnd;
    }
    // Our y may have begun a new game. The games in which it surely asked will judge its ending.
    // But until a guess shows that, the count may still follow a pause:
    //     It must be 7!
    //     Am I right? y
    //     Hooray! Press Enter for my score.
    if (result_.manner == Manner::MayBeStated && (said.guess || !awaitsCount())) {
      return Verdict::Passed;
    }
    result_.recordWaitAt(said.questions);
    if (!said.questions.empty()) {
      answer(said.questions.front(), questionIn(turn));
    } else {
      dismiss(questionIn(turn));
    }
    return std::nullopt;
  }

  // A program with a line editor prints each reply back, and that is no question.
  [[nodiscard]] std::string questionIn(const Output& turn) const {
    return lastLine(turn.text) == lastTyped_ ? "" : lastQuestionIn(turn.text);
  }

  void type(const std::string& reply) {
    lastTyped_ = reply;
    hasRepliedToQuestion_ = true;
    talker_.type(reply);
  }

  // Our answer may not be what this student's question takes:
  //     Play again? (yes/no) n
  //     Is it 50?
  // So a bad end after it is in doubt, unless the question names that reply. The sheet's Enter fits
  // any question, but a student's own may be an offer that was pasted with no reply after its =.
  void answer(const Answer& answer, const std::string& question) {
    const bool isTaken = answer.reply.empty() ? !answer.isOwn : namesReply(question, answer.reply);
    if (!isTaken) {
      unsureReply_ = {question, answer.reply};
    }
    type(answer.reply);
  }

  // A question with no answer gets n, which ends most programs. A later wait gets the end of input.
  // Reading on in silence is no sign that the n was refused:
  //     while (cin >> reply) { ... }  // with no break at the right guess, and nothing more to say
  void dismiss(const std::string& question) {
    if (!result_.lastQuestion) {
      result_.lastQuestion = {question};
      type(result_.lastQuestion->reply);
      return;
    }
    LastQuestion& last = *result_.lastQuestion;
    last.askedOn = last.askedOn || !question.empty();
    if (last.words.empty()) {
      last.words = question;
    }
    last.inputEnded = true;
    talker_.endInput();
  }

  // Leaves a last question in the result if the ending, or a missing count, may be the fault of our
  // reply to it.
  void settleLastQuestion() {
    // A program that asks the same number again has shown that it was asking.
    const bool repeatedItsGuess =
        result_.manner == Manner::MayBeStated && result_.ending == Verdict::AskedAgain;
    const bool mayHaveLostCount =
        result_.manner != Manner::Asked && result_.count == Verdict::NoCount;
    if (result_.stop.ignoredInput && !inputHasEnded()) {
      result_.lastQuestion.reset();  // it was hanging, and not asking
    } else if ((result_.ending != Verdict::Passed || mayHaveLostCount) && unsureReply_ &&
               !repeatedItsGuess) {
      unsureReply_->nextWords = result_.lastQuestion.value_or(LastQuestion()).words;
      result_.lastQuestion = unsureReply_;
      if (result_.ending != Verdict::Passed) {
        result_.ending = Verdict::BadEnd;
      }
    }
  }

  // Sheets differ on whether a typo counts, so a game with one has no true count.
  [[nodiscard]] bool needsCount() const {
    return !talk_.counts.empty() && result_.game.kind != Game::Kind::Typo;
  }

  [[nodiscard]] bool awaitsCount() const {
    return needsCount() && !hasWordsOfCount(textOfGame_, talk_) &&
           !givesCount(result_.trueCounts(), textOfGame_, talk_);
  }

  void judgeCount() {
    if (!needsCount()) {
      return;
    }
    result_.countSeen = countSeenIn(textOfGame_, result_.trueCounts(), talk_);
    if (givesCount(result_.trueCounts(), textOfGame_, talk_)) {
      return;
    }
    // "First try! I always win within 4 guesses." gives no count, but "Found in 0 guesses" does.
    const bool hasWords = result_.countSeen->hasWords;
    if (result_.guesses() == 1 && !(hasWords && givesCount({0, 2}, textOfGame_, talk_))) {
      result_.countSeen.reset();
    } else {
      result_.count = hasWords ? Verdict::WrongCount : Verdict::NoCount;
    }
  }

  // With the prompts "guess" and "Is it", neither of these is a guess:
  //     Found at guess 6.
  //     Is it: 1) a new game, or 2) the end?
  [[nodiscard]] Said read(std::string text) const {
    for (const Match& count : matchesOfAny(talk_.counts, text)) {
      text.replace(count.number.start, count.number.end - count.number.start,
                   count.number.end - count.number.start, '#');
    }
    Said said = readTurn(text, talk_);
    if (said.guess && said.guess->wording.addsColon && said.guess->wording != mention_.wording) {
      said.guess.reset();
    }
    return said;
  }

  [[nodiscard]] std::optional<Verdict> faultIn(const Output& turn, const Said& said) const {
    if (said.accuses && accusesIn(turn, talk_)) {
      return Verdict::FalseAccusation;
    }
    // A loop with no break asks on. A program that has stated its number got no y, so a new game of
    // its own is reported as another number.
    if (turn.stop.waits() && result_.manner == Manner::Asked &&
        (namesOtherNumber(said) || asksAgain(turn.text, said))) {
      return Verdict::AskedAgain;
    }
    // A program whose guesses are bare numbers may print its count so too.
    if (namesOtherNumber(said) && valueOf(said.guess->numeral) != result_.guesses()) {
      return Verdict::OutputAfter;
    }
    return std::nullopt;
  }

  // Our reply may have begun a new game, so another number is no fault. The right guess once more
  // is one, unless a new game would open with it:
  //     Is it 7? y
  //     Got it. Press Enter. n
  //     Is it 7?
  [[nodiscard]] std::optional<Verdict> faultAfterStrayReply(const Output& turn,
                                                            const Said& said) const {
    const bool mayBeNewGame =
        namesOtherNumber(said) || result_.steps.front().move.guess == result_.secret;
    if (!mayBeNewGame && turn.stop.waits() && asksAgain(turn.text, said)) {
      return Verdict::AskedAgain;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool namesOtherNumber(const Said& said) const {
    return said.guess && valueOf(said.guess->numeral) != result_.secret;
  }

  // The right guess may come again as a question, or only as a recap:
  //     Pardon? Is it 7?        Is it 7? Yes!
  //     Your reply:             Press Enter to exit.
  // It is a question if it closes as before, if it is on the last line, or if the usual request
  // follows it. But not if the program has gone on to a question that has an answer.
  [[nodiscard]] bool asksAgain(std::string_view text, const Said& said) const {
    if (said.guess && said.guess->closing == mention_.closing &&
        said.guess->wording == mention_.wording) {
      return true;
    }
    if (!said.questions.empty()) {
      return said.asksAboutLastGuess();
    }
    const std::string line = lastLine(text);
    return said.guess && said.guess->wording == mention_.wording &&
           (read(line).guess || line == lastLine(rightGuess_.text));
  }

  Program& talker_;
  const Talk& talk_;
  const Output& rightGuess_;
  Mention mention_;  // of the right guess
  Result& result_;
  std::string text_;                   // of all its turns
  std::string textOfGame_;             // the same, up to any new game
  bool hasRepliedToQuestion_ = false;  // or may have, by the reply to a right guess
  bool hasLeftGame_ = false;
  std::string lastTyped_;
  std::optional<LastQuestion> unsureReply_;
};

}  // namespace

void hearFarewell(Program& talker, const Talk& talk, const Output& rightGuess, Result& result) {
  Farewell(talker, talk, rightGuess, result).hear();
}

}  // namespace guess::grade
