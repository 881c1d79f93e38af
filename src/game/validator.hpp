// The input validator: a trimmed line to a value, a wish to leave, or a reason to refuse it.
#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "cli/options.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"

namespace guess {

struct Leave {};

struct Invalid {
  std::string complaint;  // a line that says what was wanted and what was typed
};

template <typename Value>
using Reply = std::variant<Value, Leave, Invalid>;

// The refusal of a line over the limit, whatever the question was.
[[nodiscard]] Invalid overlong(std::string_view line);

class InputValidator {
 public:
  explicit InputValidator(const Options& options)
      : range_(options.range()),
        negativeGivesUp_(options.once),
        forgiving_(options.forgiving),
        bot_(options.bot) {}

  [[nodiscard]] Reply<Number> guess(std::string_view line) const;
  [[nodiscard]] Reply<bool> playAgain(std::string_view line) const;
  [[nodiscard]] Reply<Hint> hint(std::string_view line) const;

 private:
  [[nodiscard]] bool quits(std::string_view line) const;

  Range range_;
  bool negativeGivesUp_;
  bool forgiving_;
  bool bot_;
};

}  // namespace guess
