// A game with a talking program: the grader lets it finish, and answers what it said last.
#include <deque>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "play/games.hpp"
#include "play/reading.hpp"
#include "play/referee.hpp"
#include "play/style.hpp"
#include "play/transcript.hpp"
#include "text/numerals.hpp"
#include "text/screen.hpp"

namespace guess::grade {
namespace {

// A program that refuses its answer asks for ever. A usual opening is far shorter:
// a name, the two bounds and "Press Enter".
constexpr int mostAnswersInRow = 30;

class Search {
 public:
  Search(const Game& game, const Settings& settings, Program& talker)
      : settings_(settings),
        talk_(settings.talk),
        laterTalk_(settings.talk),
        talker_(talker),
        result_{.game = game},
        referee_(result_, settings),
        style_(laterTalk_, result_.questionsMet) {}

  Result play(Until until) {
    std::optional<Verdict> verdict;
    while (!verdict && !referee_.isFound()) {
      turn_ = talker_.nextTurn([this](std::string_view text) { return cueIn(text); });
      const Said said = read(turn_.text);
      record(said);
      verdict = respondTo(said);
    }
    referee_.endSearch(verdict.value_or(Verdict::Passed), turn_.stop);
    if (result_.found() && result_.game.kind == Game::Kind::Again) {
      return playAgain();
    }
    if (result_.found()) {
      finish(until);
    }
    return std::move(result_);
  }

 private:
  [[nodiscard]] Said read(std::string_view text) const {
    Said said = readTurn(text, talk_);
    // Before the first guess, the words of --cheat are only part of the rules:
    //     If you lie, I will say "You cheated".
    said.accuses = said.accuses && referee_.hasGuess();
    // One line may ask for two things, and the program then waits for the second in silence:
    //     cout << "Lowest and highest? ";
    //     cin >> low >> high;
    if (lastLine(text).empty()) {
      said.questions = questionsLeft_;
    }
    // A program that guesses with no colon has the colon only in a menu of the replies:
    //     It must be 7!
    //     Is it: 1) too high, 2) too low, 3) right?
    if (said.guess && said.guess->wording.addsColon &&
        style_.hasUsed({said.guess->wording.prompt})) {
      said.guess.reset();
    }
    return said;
  }

  void record(const Said& said) {
    result_.lastWords = withoutMiddle(result_.lastWords + turn_.text + "\n");
    RecordedTurn recorded{turn_.text, turn_.stop, result_.guesses()};
    if (!referee_.left().empty()) {
      recorded.fit = referee_.left().span();
    }
    if (said.guess) {
      recorded.prompt = said.guess->wording.prompt;
      recorded.guessFits = fits(*said.guess);
    }
    result_.transcript.add(std::move(recorded));
  }

  // Where it is not sure that a program waits, words that call for no reply are watched for
  // seconds. This tells which words do call for one, or end the game.
  [[nodiscard]] Cue cueIn(std::string_view text) const {
    const Said said = read(text);
    if (said.accuses) {
      return Cue::Accusation;
    }
    if (said.guess) {
      return Cue::Guess;
    }
    if (!said.questions.empty()) {
      return Cue::Question;
    }
    return mayHaveEndedGap() ? Cue::Farewell : Cue::Unknown;
  }

  // It fits, and no other does.
  [[nodiscard]] bool isLastNumber(const Mention& guess) const {
    return fits(guess) && referee_.left().count() == 1;
  }

  [[nodiscard]] bool fits(const Mention& guess) const {
    const std::optional<Number> number = valueOf(guess.numeral);
    return number && referee_.left().contains(*number);
  }

  // A program that states its last number is never lied to, so it has no cheating to notice. But
  // from the words alone, we cannot always tell a statement from a question:
  //     It must be 7!           It must be 7!
  //     Press Enter to exit.    Am I right?
  // Either has had our hint by now.
  [[nodiscard]] bool mayHaveEndedGap() const {
    return result_.game.kind == Game::Kind::Gap && result_.manner == Manner::MayBeStated &&
           hadLastNumber_;
  }

  // A program that has lost its way may go back to its menu, and find the secret in a new game:
  //     Is it 3? l
  //     That cannot be.
  //     1) Play  2) Quit: 1
  //     Is it 50?
  // So may one that has stated a wrong number, if it takes our hint for a yes to "Play again?".
  // With lies, a guess that is ruled out may be good play. And early in a game, new words may
  // only be those that come with every later guess.
  [[nodiscard]] bool opensNewGame(const Mention& guess) const {
    const bool restartsAfterStatement = result_.manner == Manner::MayBeStated &&
                                        result_.guesses() > 2 &&
                                        valueOf(guess.numeral) == result_.steps.front().move.guess;
    const bool restartsAfterQuestion = answeredNewQuestion_ && result_.guesses() > 1;
    return (restartsAfterQuestion || restartsAfterStatement) && !fits(guess) && settings_.lies == 0;
  }

  // Only a program that has finished prints its count, so with that the number was stated:
  //     It must be 7! That took 3 guesses.
  // Otherwise the game is no pass, and its last question lets a doubt keep it from being a loss.
  Verdict verdictOnUnsureEndOfGap() {
    if (hasWordsOfCount(lastGuessTurn_.text, talk_) && !turn_.stop.endedBadly()) {
      return Verdict::Passed;
    }
    result_.lastQuestion = {lastQuestionIn(lastGuessTurn_.text),
                            talk_.replies().to(referee_.latest().move.hint)};
    return Verdict::MissedCheating;
  }

  // These three give a verdict if the search is over.

  std::optional<Verdict> respondTo(const Said& said) {
    // A loop that prints "Is it 50?" for ever, and never reads, has made no guess.
    const bool hasGuess = said.guess && (turn_.stop.waits() || turn_.stop.hasEnded());
    const Manner manner =
        hasGuess ? style_.mannerOf(turn_, *said.guess, isLastNumber(*said.guess)) : Manner::Asked;
    if (turn_.stop.waits()) {
      result_.recordWaitAt(said.questions);
    }
    // A question that follows each hint, such as "Press Enter to go on", shows that it took one.
    const bool tookHint =
        said.asksAboutLastGuess() || linesAnswered_.contains(lastLine(turn_.text));
    if (mayHaveEndedGap() && !said.accuses && !tookHint) {
      return verdictOnUnsureEndOfGap();
    }
    // An accusation that follows a statement is a fault of the ending, and the number was found:
    //     Your number is 7.
    //     You cheated!
    // A number that does not fit is no statement, as in "You cheated! It must be 7, you said."
    const bool statesNumber = manner != Manner::Asked && fits(*said.guess);
    if (said.accuses && !statesNumber && accusesIn(turn_, talk_)) {
      return referee_.left().empty() ? Verdict::Passed : Verdict::FalseAccusation;
    }
    if (hasGuess) {
      return respondToGuess(*said.guess, manner);
    }
    if (turn_.stop.waits()) {
      return respondToQuestions(said);
    }
    // A program with wrong bounds is sure too soon, and takes our hint for its Enter:
    //     Your number is 6.
    //     Press Enter to exit. l
    // The report should then show that number, and not just say that it ended.
    if (result_.manner == Manner::MayBeStated && turn_.stop.exitedWell()) {
      result_.lastWords = lastGuessTurn_.text + result_.lastWords;
      return Verdict::WrongNumber;
    }
    return Verdict::NoGuess;
  }

  std::optional<Verdict> respondToGuess(const Mention& guess, Manner manner) {
    const bool hasBegunNewGame = opensNewGame(guess);
    remember(guess, manner);
    if (const std::optional<Verdict> fault = referee_.takeGuess(guess.numeral)) {
      return fault;
    }
    if (hasBegunNewGame) {
      return Verdict::NeverFound;
    }
    if (manner == Manner::Stated) {
      return verdictOnStatement();
    }
    // A typo at "Press Enter to exit" would end the program, which is no fault of its own.
    if (referee_.isTimeForTypo() && !(manner == Manner::MayBeStated && hadLastNumber_)) {
      referee_.latest().reply = Reply::Typo;
      replyWith(talk_.typo.value());
      return std::nullopt;
    }
    replyWith(talk_.replies().to(referee_.giveHint()));
    return std::nullopt;
  }

  // A guess that is followed by a crash was not meant as the last, unless it was right:
  //     Is it 50?
  //     NameError: name 'raw_input' is not defined
  [[nodiscard]] Verdict verdictOnStatement() const {
    if (referee_.isFound()) {
      return Verdict::Passed;
    }
    if (turn_.stop.endedBadly()) {
      return Verdict::NoGuess;
    }
    const bool endsGap = result_.game.kind == Game::Kind::Gap && hadLastNumber_;
    return endsGap ? Verdict::Passed : Verdict::WrongNumber;
  }

  std::optional<Verdict> respondToQuestions(const Said& said) {
    const std::deque<Answer>& questions = said.questions;
    const std::string line = lastLine(turn_.text);
    // After a typo, many a program complains without repeating its guess, and is owed the reply:
    //     Is it 25? x
    //     Please type h, l or y:
    // But one that has come to its usual "Press Enter to go on" has taken the typo for a hint.
    if (referee_.owesHint() && !linesAnswered_.contains(line)) {
      // In two steps, a typo may be taken for a no. If the guess was right, no true answer is left:
      //     Is it 25? x
      //     High or low?
      const bool tookTypoForNo = said.asksAboutLastGuess();
      if (tookTypoForNo && referee_.latest().move.hint == Hint::Correct) {
        return Verdict::LostItsPlace;
      }
      // Its opening question is no complaint, and may be the start of a new game.
      answeredNewQuestion_ |=
          !questions.empty() && openingQuestions_.contains(questions.front().question);
      replyWith(talk_.replies().to(referee_.giveHint()));
      return std::nullopt;
    }
    if (questions.empty() || answersInRow_ == mostAnswersInRow) {
      turn_.stop = {Stop::Kind::Unanswered};
      return Verdict::NoGuess;
    }
    ++answersInRow_;
    questionsLeft_.assign(questions.begin() + 1, questions.end());
    const Answer& answer = questions.front();
    if (!referee_.hasGuess()) {
      openingQuestions_.insert(answer.question);
      std::erase_if(laterTalk_.answers,
                    [&answer](const Answer& other) { return other.question == answer.question; });
      talker_.type(answer.reply);
    } else {
      // A question that comes after every hint is no sign of a new game.
      answeredNewQuestion_ |= !answer.isAboutLastGuess() && linesAnswered_.insert(line).second;
      referee_.latest().hadSecondQuestion |= answer.isAboutLastGuess();
      talker_.type(answer.after(referee_.latest().move.hint));
    }
    return std::nullopt;
  }

  void replyWith(const std::string& reply) {
    result_.lastWords.clear();
    talker_.type(reply);
  }

  void remember(const Mention& guess, Manner manner) {
    result_.manner = manner;
    hadLastNumber_ = isLastNumber(guess);
    style_.remember(guess);
    lastGuessTurn_ = turn_;
    questionsLeft_.clear();
    answersInRow_ = 0;
    answeredNewQuestion_ = false;
  }

  // After a statement, the question that we have already read is the offer of another round:
  //     Your number is 7. Play again?
  // If that may have been no statement, it has had the reply to a right guess instead.
  Result playAgain() {
    if (result_.manner != Manner::Asked && turn_.stop.waits()) {
      const std::string reply =
          result_.manner == Manner::Stated ? talk_.again.value() : talk_.replies().right;
      result_.lastQuestion = {lastQuestionIn(turn_.text), reply};
    }
    return playSecondRound(result_, openingQuestions_, settings_, talker_);
  }

  void finish(Until until) {
    if (until == Until::RightGuess) {
      result_.ending = Verdict::Unheard;
      return;
    }
    hearFarewell(talker_, laterTalk_, lastGuessTurn_, result_);
  }

  const Settings& settings_;
  const Talk& talk_;
  // Without the answers from before the first guess. Given again at the end, the answer to an
  // opening menu would only begin another game.
  Talk laterTalk_;
  Program& talker_;
  Result result_;
  Referee referee_;
  Style style_;
  Output turn_;
  Output lastGuessTurn_;
  bool hadLastNumber_ = false;              // in that turn
  std::set<std::string> openingQuestions_;  // those answered before the first guess
  std::set<std::string> linesAnswered_;     // after it, other than "High or low?"
  bool answeredNewQuestion_ = false;        // since the last guess
  std::deque<Answer> questionsLeft_;        // on the line that was last answered
  int answersInRow_ = 0;
};

}  // namespace

Result playTalker(const Game& game, const Settings& settings, Program& talker, Until until) {
  return Search(game, settings, talker).play(until);
}

}  // namespace guess::grade
