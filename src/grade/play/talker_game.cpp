// A game with a talking program: the grader lets it finish, and answers what it said last.
#include <deque>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "grade/play/games.hpp"
#include "grade/play/offers.hpp"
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
      : settings_(settings),
        talk_(settings.talk),
        talker_(talker),
        result_{.game = game},
        referee_(result_, settings) {}

  Result play(Until until) {
    std::optional<Verdict> verdict;
    while (!verdict && !referee_.isFound()) {
      turn_ = talker_.nextTurn([this](std::string_view text) { return cueIn(text); });
      result_.lastWords = withoutMiddle(result_.lastWords + turn_.text + "\n");
      verdict = respondTo(read(turn_.text));
    }
    referee_.endSearch(verdict.value_or(Verdict::Passed), turn_.stop);
    if (!result_.found()) {
      result_.offers = offers();
    } else if (result_.game.kind == Game::Kind::Again) {
      result_.isInDoubt = mayBeStated_ && replyToLastNumber() != talk_.again;
      return playSecondRound(result_, {openingQuestions_, earlierWords_}, mayBeStated_, settings_,
                             talker_);
    } else {
      finish(until);
    }
    return std::move(result_);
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
    for (const Answer& answer : said.questions) {
      result_.questionsMet.insert(answer.question);
    }
    if (said.accuses) {
      return referee_.left().empty() ? Verdict::Passed : Verdict::FalseAccusation;
    }
    if (said.guess && (turn_.stop.waits() || turn_.stop.hasEnded())) {
      return respondToGuess(*said.guess);
    }
    return turn_.stop.waits() ? respondToQuestions(said.questions) : Verdict::NoGuess;
  }

  std::optional<Verdict> respondToGuess(const Mention& guess) {
    const std::optional<Number> number = valueOf(guess.numeral);
    const bool fits = number && referee_.left().contains(*number);
    const bool isLastNumber = fits && referee_.left().count() == 1;
    const bool isStated = turn_.stop.hasEnded();
    mayBeStated_ =
        !isStated && isLastNumber && referee_.hasGuess() && !wordingsUsed_.contains(guess.wording);
    remember(guess, fits);

    const std::optional<Verdict> fault = referee_.takeGuess(guess.numeral);
    if (isLastNumber && (isStated || mayBeStated_) && result_.game.kind == Game::Kind::Gap) {
      return turn_.stop.endedBadly() ? Verdict::NoGuess : Verdict::Passed;  // it was never lied to
    }
    if (fault) {
      return fault;
    }
    if (isStated) {
      return referee_.isFound() ? Verdict::Passed : Verdict::NoGuess;
    }
    if (mayBeStated_) {
      static_cast<void>(referee_.giveHint());
      replyWith(replyToLastNumber());
    } else if (referee_.isTimeForTypo()) {
      referee_.latest().reply = Reply::Typo;
      replyWith(talk_.typo.value());
    } else {
      replyWith(talk_.replies().to(referee_.giveHint()));
    }
    return std::nullopt;
  }

  std::optional<Verdict> respondToQuestions(const std::deque<Answer>& questions) {
    if (referee_.owesHint()) {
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
      talker_.type(answer.reply);
    } else {
      referee_.latest().hadSecondQuestion |= answer.isAboutLastGuess();
      talker_.type(answer.after(referee_.latest().move.hint));
    }
    return std::nullopt;
  }

  // If another question follows it, that is the offer of a second round.
  [[nodiscard]] std::string replyToLastNumber() const {
    if (result_.game.kind == Game::Kind::Again && !readTurn(turn_.text, talk_).questions.empty()) {
      return talk_.again.value();
    }
    return talk_.replies().right;
  }

  void replyWith(const std::string& reply) {
    earlierWords_ = withoutMiddle(earlierWords_ + std::exchange(result_.lastWords, ""));
    talker_.type(reply);
  }

  void remember(const Mention& guess, bool fits) {
    wordingsUsed_.insert(guess.wording);
    if (!fits && result_.wastedTurn.empty()) {
      result_.wastedTurn = turn_.text;
    }
    lastGuessTurn_ = turn_;
    questionsLeft_.clear();
    answersInRow_ = 0;
  }

  void finish(Until until) {
    if (until == Until::RightGuess) {
      result_.ending = Verdict::Unheard;
      return;
    }
    // Answered again, an opening menu would only begin another game.
    Talk talk = talk_;
    std::erase_if(talk.answers, [this](const Answer& answer) {
      return openingQuestions_.contains(answer.question);
    });
    if (mayBeStated_) {
      hearOneMoreTurn(talker_, talk, lastGuessTurn_, result_);
    } else {
      hearFarewell(talker_, talk, lastGuessTurn_, result_);
    }
  }

  // What would have let the search go on.
  [[nodiscard]] std::vector<Offer> offers() const {
    const Said said = read(turn_.text);
    const bool asks = turn_.stop.kind == Stop::Kind::Unanswered && said.questions.empty();
    // Any other exit gives no offer, since a traceback has numbers in it.
    const bool mayState = turn_.stop.exitedWell() && !said.guess && !said.accuses &&
                          (referee_.left().count() == 1 || !referee_.hasGuess());
    if (!asks && !mayState) {
      return {};
    }
    // A banner names the ends of the range.
    const Range inner{settings_.range.low + 1, settings_.range.high - 1};
    const Range fit = referee_.hasGuess() ? referee_.left().span() : inner;
    std::vector<Offer> all = asks ? offersToAnswer(lastLine(turn_.text)) : std::vector<Offer>();
    if (const std::optional<Offer> prompt = offerOfPrompt(result_.lastWords, earlierWords_, fit)) {
      all.insert(all.begin(), *prompt);
    }
    return all;
  }

  const Settings& settings_;
  const Talk& talk_;
  Program& talker_;
  Result result_;
  Referee referee_;
  Output turn_;
  Output lastGuessTurn_;
  bool mayBeStated_ = false;  // that guess is the last number, in new words, and the program waits
  std::string earlierWords_;  // all that came before the result's last words
  std::set<Wording> wordingsUsed_;
  std::set<std::string> openingQuestions_;  // those answered before the first guess
  std::deque<Answer> questionsLeft_;        // on the line that was last answered
  int answersInRow_ = 0;
};

}  // namespace

Result playTalker(const Game& game, const Settings& settings, Program& talker, Until until) {
  return Search(game, settings, talker).play(until);
}

}  // namespace guess::grade
