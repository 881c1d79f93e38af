// The program under test, as a game sees it. The tests put a script in its place.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace guess::grade {

// How a turn ended.
struct Stop {
  enum class Kind {
    Waits,       // for input
    Unanswered,  // the same, but the grader had nothing to type
    Exited,
    Crashed,
    Flooded,  // it printed too much
    Busy,     // when its time ran out
    Idle,     // the same
  };

  Kind kind = Kind::Waits;
  int number = 0;             // the status, or the signal
  bool ignoredInput = false;  // its time ran out, and it had not taken what was last typed

  [[nodiscard]] bool waits() const { return kind == Kind::Waits; }
  [[nodiscard]] bool hasEnded() const { return kind == Kind::Exited || kind == Kind::Crashed; }
  [[nodiscard]] bool exitedWell() const { return kind == Kind::Exited && number == 0; }
  [[nodiscard]] bool hasBadStatus() const { return kind == Kind::Exited && number != 0; }
  [[nodiscard]] bool endedBadly() const { return hasEnded() && !exitedWell(); }
  bool operator==(const Stop&) const = default;
};

// One turn. That of a bot is one line.
struct Output {
  std::string text;
  Stop stop;
  std::string errors = {};  // a bot's standard error so far; a talking program's is in the text
};

// What a turn's text so far calls for, which tells how soon to believe that the program waits.
enum class Cue {
  Accusation,  // nothing will be typed
  Guess,
  Question,  // one that has an answer
  Farewell,  // anything after the right guess
  Unknown,
};

using CueReader = std::function<Cue(std::string_view text)>;

class Program {
 public:
  virtual ~Program() = default;

  // Call these only while its last turn, if any, ended in a wait.
  [[nodiscard]] virtual Output nextTurn(const CueReader& cueIn) = 0;
  virtual void type(std::string_view line) = 0;
  virtual void endInput() = 0;

  // How many like it would keep one core at work, to judge by how much it has slept.
  [[nodiscard]] virtual double copiesPerCore() { return 1; }
};

}  // namespace guess::grade
