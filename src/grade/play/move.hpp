// Something that a solver has said or done, and that the referee must judge.
#pragma once

#include <optional>
#include <string>

#include "guess/range.hpp"

namespace guess::grade {

struct Move {
  enum class Kind {
    WholeNumber,  // a guess
    OtherText,    // in the place of a guess
    LineTooLong,
    Question,    // that the dialect has a reply to
    Accusation,  // of cheating
    GuessCount,  // as it states it, after the right guess
    Wait,        // for input, after the right guess
    Exit,
    Crash,
    Timeout,
  };

  Kind kind = Kind::OtherText;
  std::string text = {};  // as the solver wrote it
  // A whole number that is not too large to hold, the status of an exit, or the signal of a crash.
  std::optional<Number> number = {};
  std::string reply = {};  // to a question

  bool operator==(const Move&) const = default;
};

}  // namespace guess::grade
