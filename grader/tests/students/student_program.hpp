// What a made-up student's program prints and reads, in the place of a process.
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "console/strings.hpp"
#include "guess/range.hpp"
#include "options/talk.hpp"
#include "play/program.hpp"
#include "students/own_search.hpp"
#include "students/student.hpp"

namespace guess::testing {

inline grade::Replies repliesOf(const Student& student) {
  const std::array<grade::Replies, takesNames.size()> replies{{{"h", "l", "y"},
                                                               {"B", "S", "R"},
                                                               {">", "<", "y"},
                                                               {"h", "l", "c"},
                                                               {"h", "s", "y"},
                                                               {"l", "h", "y"},
                                                               {"1", "2", "3"},
                                                               {"1", "2", "3"}}};
  return replies.at(static_cast<std::size_t>(student.takes));
}

// What a program can see of the machine that it runs on.
struct Surroundings {
  Chance chance = {};
  std::chrono::milliseconds timeout = std::chrono::seconds(10);
  std::function<void()> noteBadLuck = [] {};
};

class StudentProgram final : public grade::Program {
 public:
  explicit StudentProgram(const Student& student, Surroundings surroundings = {})
      : student_(student),
        surroundings_(std::move(surroundings)),
        replies_(repliesOf(student)),
        search_(student, surroundings_.chance) {
    open();
  }

  grade::Output nextTurn(const grade::CueReader& /*unused*/) override {
    return {std::exchange(text_, ""), stop_};
  }

  void type(std::string_view line) override {
    if (student_.has(Habit::Echoes)) {
      say(line, "\n");
    }
    switch (awaited_) {
      case Awaited::Name:
        return ask(Awaited::Lowest, "Lowest number? ");
      case Awaited::Lowest:
      case Awaited::Highest:
        return hearBound(line);
      case Awaited::Setting:
        return hearSetting(line);
      case Awaited::NextTurn:
        return goOn();
      case Awaited::Secret:
        return hearSecret(line);
      case Awaited::Ready:
        return line == "y" ? beginRound() : exit();
      case Awaited::Start:
        return beginRound();
      case Awaited::Reply:
        return student_.asking == Asking::TwoSteps ? hearYesOrNo(line) : hearReply(line);
      case Awaited::Direction:
        return hearDirection(line);
      case Awaited::LastWord:
        return hearLastWord(line);
      case Awaited::EndOfInput:
        return;
    }
  }

  void endInput() override {
    if (awaited_ == Awaited::EndOfInput) {
      exit();
    } else {
      crash("input()");
    }
  }

 private:
  enum class Awaited {
    Name,
    Lowest,
    Highest,
    Setting,
    NextTurn,
    Secret,
    Ready,
    Start,
    Reply,
    Direction,
    LastWord,
    EndOfInput
  };

  [[nodiscard]] bool has(Bug bug) const { return student_.bug == bug; }

  void say(const auto&... parts) { text_ += concat(parts...); }

  void ask(Awaited awaited, std::string_view question) {
    awaited_ = awaited;
    say(question);
  }

  void crash(std::string_view source) {
    say("Traceback:\n  File \"guess.py\", line 7\n    ", source, "\nSomeError: in line 7\n");
    stop_ = {grade::Stop::Kind::Exited, 1};
  }

  void exit() { stop_ = {grade::Stop::Kind::Exited, has(Bug::BadStatus) ? 3 : 0}; }

  void open() {
    switch (student_.opening) {
      case Opening::None:
        return beginRound();
      case Opening::Banner:
        say("CS 5, lab 3\nThink of a number from 1 to ", student_.high, ". I need 4 tries.\n");
        return beginRound();
      case Opening::BannerWithY:
        say("Piensa un numero entre 1 y ", student_.high, ".\n");
        return beginRound();
      case Opening::OffersRules:
        return ask(Awaited::Start, "Rules? (y/n) ");
      case Opening::PressEnter:
        return ask(Awaited::Start, "Think of a number, such as 7.\nPress Enter to start. ");
      case Opening::AsksIfReady:
        return ask(Awaited::Ready, "Think of a number.\nReady? (y/n) ");
      case Opening::AsksForRange:
        return ask(Awaited::Name, "Your name? ");
      case Opening::AsksForBothBounds:
        return ask(Awaited::Lowest, "Lowest and highest number? ");
      case Opening::HasLargeDefault:
      case Opening::HasSmallDefault:
        return ask(Awaited::Setting, "Highest number? ");
      case Opening::OffersSlowMode:
        return ask(Awaited::Setting, "Fast or slow? (f/S) ");
      case Opening::Example:
        say("I will ask things like:\n", guessInUsualWords(student_.example), "\n");
        return ask(Awaited::Start, "Press Enter to start. ");
      case Opening::Menu:
        return end();
      case Opening::AsksForSecret:
      case Opening::AsksForSecretAndHints:
        return ask(Awaited::Secret, "Which number shall I find? ");
    }
  }

  void hearBound(std::string_view line) {
    const bool isLowest = awaited_ == Awaited::Lowest;
    if (line != concat(isLowest ? 1 : student_.high)) {
      crash("int(input())");
    } else if (!isLowest) {
      ask(Awaited::Start, "Press Enter to start. ");
    } else {
      ask(Awaited::Highest, student_.opening == Opening::AsksForRange ? "Highest number? " : "");
    }
  }

  // A bare Enter chooses its default.
  void hearSetting(std::string_view line) {
    if (line.empty() && student_.opening == Opening::OffersSlowMode) {
      student_.bug = Bug::CountsUp;
    } else if (line.empty()) {
      student_.high = student_.opening == Opening::HasLargeDefault ? 1000 : 6;
    }
    search_ = OwnSearch(student_, surroundings_.chance);
    beginRound();
  }

  void hearSecret(std::string_view line) {
    if (line != concat(student_.numberToTell())) {
      crash("int(input())");
    } else if (student_.opening == Opening::AsksForSecret) {
      playAlone();
    } else {
      beginRound();
    }
  }

  // It gives itself the hints.
  void playAlone() {
    say(guessInUsualWords(8), " Too high.\n", guessInUsualWords(student_.numberToTell()),
        " Yes.\n");
    count_ = 2;
    celebrate();
    end();
  }

  void beginRound() {
    if (student_.opening == Opening::AsksForSecret) {
      return open();
    }
    if (has(Bug::CrashesBeforeFirstGuess)) {
      return crash("guess = (lo + high) // 2");
    }
    isFirstQuestion_ = true;
    if (!has(Bug::BoundsSetOnce)) {
      search_ = OwnSearch(student_, surroundings_.chance);
    }
    if (!has(Bug::CountSetOnce)) {
      count_ = has(Bug::CountStartsAtOne) ? 1 : 0;
    }
    goOn();
  }

  void goOn() {
    if (student_.chatter == Chatter::LowEnd) {
      say("At least: ", search_.bounds().low, "\n");
    }
    const OwnSearch::Next next = search_.next();
    if (next == OwnSearch::Next::Accusation) {
      return accuse();
    }
    if (next == OwnSearch::Next::GivingUp) {
      return giveUp();
    }
    if (oversleeps()) {
      stop_ = {grade::Stop::Kind::Idle};
      return;
    }
    chatter();
    if (next == OwnSearch::Next::LastNumber && student_.statesLastNumber()) {
      return state();
    }
    ++count_;
    askGuess();
  }

  [[nodiscard]] bool oversleeps() const {
    const bool pauseIsTooLong =
        student_.has(Habit::PausesLong) && surroundings_.timeout < std::chrono::seconds(15);
    return count_ == 2 && (has(Bug::Sleeps) || pauseIsTooLong);
  }

  void giveUp() {
    if (has(Bug::GivesUpWithBounds)) {
      say("I give up. (low=", search_.bounds().low, ", high=", search_.bounds().high, ")\n");
    } else if (has(Bug::SaysItIsStuck)) {
      say("I am stuck at ", search_.bounds().low, ".\n");
    } else {
      say("I give up after ", count_, " guesses.\n");
    }
    end();
  }

  void chatter() {
    if (student_.chatter == Chatter::Bounds) {
      say("It is between ", search_.bounds().low, " and ", search_.bounds().high, ".\n");
    } else if (student_.chatter == Chatter::CountSoFar) {
      say("Guesses so far: ", count_, "\n");
    }
  }

  [[nodiscard]] std::string guessInUsualWords(Number guess) const {
    if (student_.asking == Asking::BareNumber) {
      return concat(guess, "\n");
    }
    if (student_.asking == Asking::WithColon) {
      return concat("Is it: ", guess, "?");
    }
    return concat(student_.asking == Asking::OwnWords ? "How about " : "Is it ", guess, "?");
  }

  // " (h/l)", or nothing.
  [[nodiscard]] std::string choices(const auto&... replies) const {
    if (student_.has(Habit::HidesReplies)) {
      return "";
    }
    return concat(" (", joined({replies...}, "/"), ")");
  }

  [[nodiscard]] std::string choicesAtGuess() const {
    if (student_.asking == Asking::TwoSteps) {
      return choices(replies_.right, "n");
    }
    if (student_.takes == Takes::DigitsForLetters) {
      return choices("1 - h, 2 - l, 3 - y");
    }
    return choices(replies_.tooHigh, replies_.tooLow, replies_.right);
  }

  void askGuess() {
    const bool isLast = search_.next() == OwnSearch::Next::LastNumber;
    const std::string_view gap = student_.asking == Asking::AboveRequest ? "\n" : " ";
    const bool hasNewWords = isLast && student_.lastNumber == LastNumber::AskedInNewWords;
    say(hasNewWords ? concat("It must be ", search_.guess(), "!")
                    : guessInUsualWords(search_.guess()));
    if (isLast && student_.lastNumber == LastNumber::AskedWithRemark) {
      say(" Surely!");
    }
    if (std::exchange(isFirstQuestion_, false) && student_.has(Habit::ExplainsFirstQuestion)) {
      say(" Tell me how I did.");
    }
    if (student_.asking == Asking::AboveMenu) {
      return askMenu();
    }
    say(gap, hasNewWords ? "Am I right?" : "Your reply");
    ask(Awaited::Reply,
        choicesAtGuess() + (student_.has(Habit::MentionsEnter) ? ", then press Enter " : " "));
  }

  void askMenu() { ask(Awaited::Reply, "\nIs it: 1) too high, 2) too low, 3) right? "); }

  void state() {
    count_ += student_.countsStatement ? 1 : 0;
    if (student_.lastNumber == LastNumber::StatedInNewWords) {
      say("Your number is ", search_.guess(), ".");
    } else {
      say(guessInUsualWords(search_.guess()), " Yes, there is no other.");
    }
    say(student_.has(Habit::StatesOnOneLine) ? " " : "\n");
    if (!has(Bug::StatesWithoutCount)) {
      celebrate();
    }
    end();
  }

  void hearReply(std::string_view line) {
    if (line == replies_.right) {
      return hearRightReply();
    }
    if (!takeHint(line)) {
      complain();
    }
  }

  void hearYesOrNo(std::string_view line) {
    if (line == replies_.right) {
      return hearRightReply();
    }
    if (line != "n" && !has(Bug::ElseTakesAll)) {
      return complain();
    }
    askDirection();
  }

  void askDirection() {
    ask(Awaited::Direction,
        concat("High or low?", choices(replies_.tooHigh, replies_.tooLow), " "));
  }

  void hearDirection(std::string_view line) {
    if (!takeHint(line)) {
      askDirection();
    }
  }

  bool takeHint(std::string_view line) {
    if (line != replies_.tooHigh && line != replies_.tooLow && !has(Bug::ElseTakesAll)) {
      return false;
    }
    if (has(Bug::CrashesAtFirstHint)) {
      crash("high = gues - 1");
      return true;
    }
    if (student_.isToldSecret() && search_.guess() == student_.numberToTell()) {
      say("But that was your number.\n");
      end();
      return true;
    }
    search_.hear(line == replies_.tooHigh);
    if (search_.wasUnlucky()) {
      surroundings_.noteBadLuck();
    }
    if (has(Bug::ReadsTwice)) {
      ask(Awaited::NextTurn, "");
    } else if (student_.has(Habit::AwaitsEnter)) {
      ask(Awaited::NextTurn, "Press Enter to go on. ");
    } else {
      goOn();
    }
    return true;
  }

  void complain() {
    if (student_.complaint == Complaint::Crashes) {
      return crash("actions[reply]");
    }
    if (student_.complaint != Complaint::None) {
      say("That is no reply", choicesAtGuess(), ".\n");
    }
    if (student_.complaint == Complaint::Stops) {
      exit();
    } else if (student_.complaint != Complaint::Alone) {
      askGuess();
    } else if (student_.asking == Asking::AboveMenu) {
      askMenu();
    }
  }

  void hearRightReply() {
    count_ -= has(Bug::CountSkipsRightGuess) ? 1 : 0;
    if (count_ == 1 && student_.has(Habit::CheersFirstTry)) {
      say("First try!\n");
      boast();
    } else {
      celebrate();
    }
    const bool isLastNumber = search_.next() == OwnSearch::Next::LastNumber;
    if (has(Bug::LoopGoesOn) || (has(Bug::AsksLastNumberForEver) && isLastNumber)) {
      return askGuess();
    }
    if (student_.ending == Ending::ReadsToTheEnd) {
      return ask(Awaited::EndOfInput, "");
    }
    end();
  }

  void celebrate() {
    if (student_.has(Habit::CountsInOwnWords)) {
      say("Attempts: ", count_, "\n");
    } else {
      say("Got it in ", count_, " guesses.\n");
    }
    if (student_.has(Habit::CountsWrongGuessesToo)) {
      say("Wrong guesses: ", count_ - 1, "\n");
    }
    boast();
    if (has(Bug::AccusesAfterRightGuess)) {
      say("You cheated!\n");
    }
  }

  void boast() {
    if (student_.has(Habit::BoastsOfLimit)) {
      say("I always win within ", binaryDigitsOf(student_.high), " guesses.\n");
    }
  }

  void accuse() {
    if (has(Bug::CrashesAtAccusation)) {
      return crash("print(\"You cheated\" + low)");
    }
    if (!has(Bug::SaysNothingAtGap)) {
      say(student_.has(Habit::AccusesInOwnWords) ? "Liar!\n" : "You cheated!\n");
    }
    if (student_.has(Habit::AccusesWithNumber)) {
      say("It must be ", search_.bounds().low, ", if anything.\n");
    }
    if (has(Bug::AccusesForEver)) {
      stop_ = {grade::Stop::Kind::Flooded};
      return;
    }
    end();
  }

  void end() {
    switch (student_.ending) {
      case Ending::Exits:
      case Ending::ReadsToTheEnd:
        return exit();
      case Ending::SaysGoodbye:
        say("Goodbye!\n");
        return exit();
      case Ending::PressEnter:
        return ask(Awaited::LastWord, "Press Enter to exit. ");
      case Ending::ByLetter:
        return ask(Awaited::LastWord, "Play again? (y/n) ");
      case Ending::Menu:
        return ask(Awaited::LastWord, "1) New game\n2) Quit\nYour choice: ");
      default:
        return ask(Awaited::LastWord, "Play again? (yes/no) ");
    }
  }

  void hearLastWord(std::string_view line) {
    const Ending ending = student_.ending;
    if (playsAgainAt(ending, line) || has(Bug::AlwaysPlaysAgain)) {
      return beginRound();
    }
    if (ending == Ending::Menu && line != "2" && student_.complaint == Complaint::Crashes) {
      return crash("int(input())");
    }
    const bool refuses = (ending == Ending::InsistsOnWord && line != "no") ||
                         (ending == Ending::Menu && line != "2");
    if (refuses) {
      return end();
    }
    exit();
  }

  Student student_;
  Surroundings surroundings_;
  grade::Replies replies_;
  OwnSearch search_;
  Count count_ = 0;
  bool isFirstQuestion_ = true;
  Awaited awaited_ = Awaited::Start;
  std::string text_;
  grade::Stop stop_;
};

}  // namespace guess::testing
