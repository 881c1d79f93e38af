// Something that a solver has said, and that the referee must judge.
#pragma once

#include <optional>
#include <string>

#include "guess/range.hpp"

namespace guess::grade {

struct Move {
  enum class Kind { WholeNumber, OtherText, LineTooLong };

  Kind kind = Kind::OtherText;
  std::string text;              // as the solver wrote it
  std::optional<Number> number;  // of a whole number that is not too large to hold
};

}  // namespace guess::grade
