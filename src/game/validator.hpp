// The input validator. It turns a typed line into a value, a wish to leave, or a refusal.
#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "console/line.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"

namespace guess {

// Input that the game refuses, with a line that names the cause. Unless it is forgiven, runProgram
// catches it, and the player hears that line and then the termination sentence.
struct InvalidInput : std::runtime_error {
  enum class Kind {
    WrongAnswer,  // --forgiving asks again
    Unreadable,   // there is no next line to go on from
  };

  InvalidInput(Kind what, const std::string& message) : std::runtime_error(message), kind(what) {}

  Kind kind;
};

// The refusal of an answer: "expected WANTED, but got TYPED", and then the note.
[[nodiscard]] InvalidInput wrongAnswer(std::string_view wanted, std::string_view typed,
                                       std::string_view note = "");

inline constexpr std::string_view terminationSentence =
    "Program terminating. Invalid input received.\n";

// The next line that is not blank, or nothing at the end of input.
// Throws InvalidInput for a line that no question could accept.
[[nodiscard]] std::optional<std::string> nextAnswer(const std::function<Line()>& nextLine);

// With --once there is no play-again question to leave at, so a negative number leaves.
enum class Rounds { Many, One };

enum class Strictness {
  Protocol,   // for a bot: digits without commas
  Strict,     // for a person, who may write 1,000
  Forgiving,  // for --forgiving or a coached terminal, which also takes yes, no, q and quit
};

// Whether "give up" may be typed in place of a guess.
enum class GivingUp { Refused, Allowed };

// What was typed for a guess.
struct Entry {
  Number guess = 0;
  bool givesUp = false;  // and so has no guess
};

// Each function returns nothing for a wish to leave, and throws InvalidInput to refuse.
class InputValidator {
 public:
  InputValidator(Range range, Rounds rounds, Strictness strictness,
                 GivingUp givingUp = GivingUp::Refused)
      : range_(range), rounds_(rounds), strictness_(strictness), givingUp_(givingUp) {}

  [[nodiscard]] std::optional<Entry> guess(std::string_view answer) const;
  [[nodiscard]] std::optional<bool> playAgain(std::string_view answer) const;
  [[nodiscard]] std::optional<Hint> hint(std::string_view answer) const;

 private:
  [[nodiscard]] bool quits(std::string_view answer) const;

  Range range_;
  Rounds rounds_;
  Strictness strictness_;
  GivingUp givingUp_;
};

}  // namespace guess
