// The input validator: a line to a value, a wish to leave, or a reason to refuse it.
#pragma once

#include <functional>
#include <optional>
#include <stdexcept>

#include "console/line.hpp"
#include "guess/guess_game.hpp"

namespace guess {

// Its message is a line that names the cause. Unless it is forgiven, runProgram catches it,
// and the player hears that line and then the termination sentence.
struct InvalidInput : std::runtime_error {
  using std::runtime_error::runtime_error;
  InvalidInput(std::string_view wanted, std::string_view typed, std::string_view remark = "");
};

inline constexpr std::string_view terminationSentence =
    "Program terminating. Invalid input received.\n";

// The next line that is not blank, or nothing at the end of input.
// Throws InvalidInput for a line that no question could accept.
[[nodiscard]] std::optional<std::string> nextAnswer(const std::function<Line()>& nextLine);

// With --once there is no play-again question to leave at, so a negative number gives up.
enum class Rounds { Many, One };
// A person may write 1,000, but the protocol has no commas.
enum class Strictness { Protocol, Strict, Forgiving };

// Each function gives nothing for a wish to leave, and throws InvalidInput to refuse.
class InputValidator {
 public:
  InputValidator(Range range, Rounds rounds, Strictness strictness)
      : range_(range), rounds_(rounds), strictness_(strictness) {}

  [[nodiscard]] std::optional<Number> guess(std::string_view answer) const;
  [[nodiscard]] std::optional<bool> playAgain(std::string_view answer) const;
  [[nodiscard]] std::optional<Hint> hint(std::string_view answer) const;

 private:
  [[nodiscard]] bool quits(std::string_view answer) const;

  Range range_;
  Rounds rounds_;
  Strictness strictness_;
};

}  // namespace guess
