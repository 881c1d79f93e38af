// What a made-up student's program prints and reads, in the place of a process.
#pragma once

#include <array>
#include <cstddef>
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
  const std::array<grade::Replies, 4> replies{
      {{"h", "l", "y"}, {"B", "S", "R"}, {">", "<", "y"}, {"h", "l", "c"}}};
  return replies.at(static_cast<std::size_t>(student.takes));
}

class StudentProgram final : public grade::Program {
 public:
  explicit StudentProgram(const Student& student)
      : student_(student), replies_(repliesOf(student)), search_(student) {
    open();
  }

  grade::Output nextTurn(const grade::CueReader& /*unused*/) override {
    return {std::exchange(text_, ""), stop_};
  }

  void type(std::string_view line) override {
    say(line, "\n");  // as a terminal echoes it
    switch (awaited_) {
      case Awaited::Lowest:
        return line == "1" ? ask(Awaited::Highest, "Highest number? ") : crash("int(input())");
      case Awaited::Highest:
        return line == concat(student_.high) ? beginRound() : crash("int(input())");
      case Awaited::Start:
        return beginRound();
      case Awaited::Reply:
        return student_.asking == Asking::TwoSteps ? hearYesOrNo(line) : hearReply(line);
      case Awaited::Direction:
        return hearDirection(line);
      case Awaited::LastWord:
        return hearLastWord(line);
    }
  }

  void endInput() override { crash("input()"); }

 private:
  enum class Awaited { Lowest, Highest, Start, Reply, Direction, LastWord };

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
      case Opening::PressEnter:
        return ask(Awaited::Start, "Think of a number, such as 7.\nPress Enter to start. ");
      case Opening::AsksForRange:
        return ask(Awaited::Lowest, "Lowest number? ");
      case Opening::Example:
        say("I will ask things like: ", usualWords(), " ", student_.example, "?\n");
        return ask(Awaited::Start, "Press Enter to start. ");
    }
  }

  void beginRound() {
    if (!has(Bug::BoundsSetOnce)) {
      search_ = OwnSearch(student_);
    }
    if (!has(Bug::CountSetOnce)) {
      count_ = has(Bug::CountStartsAtOne) ? 1 : 0;
    }
    goOn();
  }

  void goOn() {
    const OwnSearch::Next next = search_.next();
    if (next == OwnSearch::Next::Accusation) {
      return accuse();
    }
    if (next == OwnSearch::Next::GivingUp) {
      say("I give up after ", count_, " guesses.\n");
      return end();
    }
    if (has(Bug::Sleeps) && count_ == 2) {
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

  void chatter() {
    if (student_.chatter == Chatter::Bounds) {
      say("It is between ", search_.bounds().low, " and ", search_.bounds().high, ".\n");
    } else if (student_.chatter == Chatter::CountSoFar) {
      say("Guesses so far: ", count_, "\n");
    }
  }

  [[nodiscard]] std::string usualWords() const {
    return student_.asking == Asking::OwnWords ? "How about" : "Is it";
  }

  [[nodiscard]] std::string choices() const {
    if (student_.asking == Asking::TwoSteps) {
      return concat("(", replies_.right, "/n)");
    }
    return concat("(", replies_.tooHigh, "/", replies_.tooLow, "/", replies_.right, ")");
  }

  void askGuess() {
    const bool hasNewWords = search_.next() == OwnSearch::Next::LastNumber &&
                             student_.lastNumber == LastNumber::AskedInNewWords;
    const std::string_view gap = student_.asking == Asking::AboveRequest ? "\n" : " ";
    if (hasNewWords) {
      say("It must be ", search_.guess(), "!", gap, "Am I right?");
    } else {
      say(usualWords(), " ", search_.guess(), "?", gap, "Your reply");
    }
    ask(Awaited::Reply, concat(" ", choices(), " "));
  }

  void state() {
    count_ += student_.countsStatement ? 1 : 0;
    if (student_.lastNumber == LastNumber::StatedInNewWords) {
      say("Your number is ", search_.guess(), ".\n");
    } else {
      say(usualWords(), " ", search_.guess(), "? Yes, there is no other.\n");
    }
    celebrate();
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
    ask(Awaited::Direction, concat("High or low? (", replies_.tooHigh, "/", replies_.tooLow, ") "));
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
    search_.hear(line == replies_.tooHigh);
    goOn();
    return true;
  }

  void complain() {
    if (student_.complaint != Complaint::None) {
      say("Please type one of ", choices(), ".\n");
    }
    if (student_.complaint != Complaint::Alone) {
      askGuess();
    }
  }

  void hearRightReply() {
    count_ -= has(Bug::CountSkipsRightGuess) ? 1 : 0;
    celebrate();
    const bool isLastNumber = search_.next() == OwnSearch::Next::LastNumber;
    if (has(Bug::LoopGoesOn) || (has(Bug::AsksLastNumberForEver) && isLastNumber)) {
      return askGuess();
    }
    end();
  }

  void celebrate() {
    say("Got it in ", count_, " guesses.\n");
    if (has(Bug::AccusesAfterRightGuess)) {
      say("You cheated!\n");
    }
  }

  void accuse() {
    if (has(Bug::CrashesAtAccusation)) {
      return crash("print(\"You cheated\" + low)");
    }
    say("You cheated!\n");
    if (has(Bug::AccusesForEver)) {
      stop_ = {grade::Stop::Kind::Flooded};
      return;
    }
    end();
  }

  void end() {
    switch (student_.ending) {
      case Ending::Exits:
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
    if (playsAgainAt(ending, line)) {
      return beginRound();
    }
    const bool refuses = (ending == Ending::InsistsOnWord && line != "no") ||
                         (ending == Ending::Menu && line != "2");
    if (refuses) {
      return end();
    }
    exit();
  }

  Student student_;
  grade::Replies replies_;
  OwnSearch search_;
  Count count_ = 0;
  Awaited awaited_ = Awaited::Start;
  std::string text_;
  grade::Stop stop_;
};

}  // namespace guess::testing
