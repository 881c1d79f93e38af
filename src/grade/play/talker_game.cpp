// A game with a talking program: the grader lets it finish, and answers what it said last.
#include <deque>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "grade/play/games.hpp"
#include "grade/play/reading.hpp"
#include "grade/play/referee.hpp"
#include "grade/text/numerals.hpp"
#include "grade/text/screen.hpp"

namespace guess::grade {
namespace {

// A program that asks more between two guesses does not accept its answers.
constexpr int mostAnswersInRow = 30;

class Search {
 public:
  Search(const Game& game, const Settings& settings, Program& talker)
      : game_(game),
        settings_(settings),
        talk_(settings.talk),
        talker_(talker),
        referee_(game, settings) {}

  Result play() {
    std::optional<Verdict> verdict;
    while (!verdict && !referee_.isFound()) {
      turn_ = talker_.nextTurn([this](std::string_view text) { return cueIn(text); });
      verdict = respondTo(read(turn_.text));
    }
    Result result = referee_.resultWith(verdict.value_or(Verdict::Passed), turn_);
    result.wastedTurn = wastedTurn_;
    if (result.found && settings_.awaitsEnd) {
      hearFarewell(talker_, talk_, lastGuessTurn_, result);
    }
    return result;
  }

 private:
  [[nodiscard]] Said read(std::string_view text) const {
    Said said = readTurn(text, talk_);
    said.accuses = said.accuses && referee_.hasGuess();  // before that, it is a banner
    if (lastLine(text).empty()) {
      said.questions = questionsLeft_;
    }
    // A menu's "Is it: 1) too high" may have a turn to itself.
    const bool hasOtherUse = !said.questions.empty() || referee_.owesHint();
    if (said.guess && said.guess->wording.addsColon && hasOtherUse &&
        wordingsUsed_.contains({said.guess->wording.prompt})) {
      said.guess.reset();
    }
    return said;
  }

  [[nodiscard]] Cue cueIn(std::string_view text) const {
    const Said said = read(text);
    if (said.accuses) {
      return Cue::Verdict;
    }
    if (said.guess) {
      return Cue::Guess;
    }
    return said.questions.empty() ? Cue::Unknown : Cue::Question;
  }

  // These three give a verdict if the search is over.

  std::optional<Verdict> respondTo(const Said& said) {
    if (said.accuses) {
      return referee_.left().empty() ? Verdict::Passed : Verdict::FalseAccusation;
    }
    if (said.guess && (turn_.stop.waits() || turn_.stop.hasEnded())) {
      return respondToGuess(*said.guess, said.questions);
    }
    return turn_.stop.waits() ? respondToQuestions(said.questions) : Verdict::NoGuess;
  }

  std::optional<Verdict> respondToGuess(const Mention& guess, const std::deque<Answer>& questions) {
    const Candidates left = referee_.left();
    const std::optional<Number> number = valueOf(guess.numeral);
    const bool fits = number && left.contains(*number);
    const bool isLastNumber = fits && left.count() == 1;
    const bool isStated = turn_.stop.hasEnded() || (isLastNumber && isNew(guess, questions));
    remember(guess, questions, fits);

    const std::optional<Verdict> fault = referee_.takeGuess(guess.numeral);
    if (isStated && isLastNumber && game_.kind == Game::Kind::Gap) {
      return Verdict::Passed;  // it did not ask, so it was never lied to
    }
    if (fault) {
      return fault;
    }
    if (isStated) {
      return referee_.isFound() ? Verdict::Passed : Verdict::NoGuess;
    }
    if (referee_.isTimeForTypo()) {
      referee_.giveTypo();
      talker_.type(talk_.typo.value());
    } else {
      talker_.type(talk_.replies().to(referee_.giveHint()));
    }
    return std::nullopt;
  }

  std::optional<Verdict> respondToQuestions(const std::deque<Answer>& questions) {
    if (referee_.owesHint()) {
      talker_.type(talk_.replies().to(referee_.giveHint()));
      return std::nullopt;
    }
    if (questions.empty() || answersInRow_ == mostAnswersInRow) {
      turn_.stop = {Stop::Kind::Unanswered};
      return Verdict::NoGuess;
    }
    ++answersInRow_;
    questionsLeft_.assign(questions.begin() + 1, questions.end());
    const Hint lastHint = referee_.hasGuess() ? referee_.latest().move.hint : Hint::Lower;
    talker_.type(questions.front().after(lastHint));
    return std::nullopt;
  }

  // As in "Your number is 50! Play again?", where neither part has come with an earlier guess.
  [[nodiscard]] bool isNew(const Mention& guess, const std::deque<Answer>& questions) const {
    return referee_.hasGuess() && !wordingsUsed_.contains(guess.wording) && !questions.empty() &&
           !askedWithGuesses_.contains(questions.front().question);
  }

  void remember(const Mention& guess, const std::deque<Answer>& questions, bool fits) {
    wordingsUsed_.insert(guess.wording);
    if (!questions.empty()) {
      askedWithGuesses_.insert(questions.front().question);
    }
    if (!fits && wastedTurn_.empty()) {
      wastedTurn_ = turn_.text;
    }
    lastGuessTurn_ = turn_;
    questionsLeft_.clear();
    answersInRow_ = 0;
  }

  const Game& game_;
  const Settings& settings_;
  const Talk& talk_;
  Program& talker_;
  Referee referee_;
  Output turn_;
  Output lastGuessTurn_;
  std::string wastedTurn_;
  std::set<Wording> wordingsUsed_;
  std::set<std::string> askedWithGuesses_;
  std::deque<Answer> questionsLeft_;  // on the line that was last answered
  int answersInRow_ = 0;
};

}  // namespace

Result playTalker(const Game& game, const Settings& settings, Program& talker) {
  return Search(game, settings, talker).play();
}

}  // namespace guess::grade
