// One game: bytes from the solver in, replies and a verdict out. It knows no pipe or clock.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grade/ending.hpp"
#include "grade/plan.hpp"
#include "grade/settings.hpp"
#include "guess/guess_game.hpp"
#include "guess/random.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"

namespace guess::grade {

enum class Verdict {
  Passed,
  OutOfTries,
  OutOfRange,
  NotANumber,
  LineTooLong,
  NoGuessInTime,
  ExitedEarly,
  CrashedEarly,
  BadStatusAfter,
  CrashedAfter,
  OutputAfter,
  NeverExited,
};

// What it takes to show a game.
struct Story {
  Number secret = 0;        // against the devious host, a number that fits its hints
  std::vector<Turn> turns;  // of a long game, the first and the last
  std::string culprit;      // the solver's bytes that the verdict is about, or how it exited
  std::string endOfStderr;
};

struct Result {
  Game game;
  Verdict verdict = Verdict::Passed;
  Count guesses = 0;
  Story story;

  [[nodiscard]] bool passed() const { return verdict == Verdict::Passed; }
  [[nodiscard]] bool timedOut() const {
    return verdict == Verdict::NoGuessInTime || verdict == Verdict::NeverExited;
  }
};

// The first verdict stands, whatever is heard later.
class Referee {
 public:
  Referee(Game game, const Settings& settings);
  Referee(const Referee&) = delete;  // the host refers to random_
  Referee& operator=(const Referee&) = delete;

  // These two give the replies to send. The last line needs no newline.
  [[nodiscard]] std::string hear(std::string_view bytes);
  [[nodiscard]] std::string hearEnd();
  void seeExit(const Exit& exit);
  void seeTimeout();

  [[nodiscard]] bool found() const { return found_; }
  [[nodiscard]] bool decided() const { return verdict_.has_value(); }
  // Once it is decided.
  [[nodiscard]] Result result(std::string endOfStderr);

 private:
  std::string answerLine();
  void hearAfterwards(char byte);
  void decide(Verdict verdict, std::string_view culprit = "");

  Game game_;
  Range range_;
  Count tries_;
  Random random_;
  std::unique_ptr<Host> host_;
  std::string line_;
  Count guesses_ = 0;
  bool found_ = false;
  std::optional<Verdict> verdict_;
  Story story_;
};

}  // namespace guess::grade
