// The coach's picture of what is still possible.
#pragma once

#include "console/terminal.hpp"
#include "guess/round.hpp"

namespace guess {

// Draws the positions of one round, each with an eye on the one before.
class NumberLine {
 public:
  // ASCII, and no wider than the screen at any range. The round must have a candidate.
  [[nodiscard]] std::string draw(const Round& round, Terminal terminal);

 private:
  Range window_;
  Candidates shown_;  // empty until the first drawing
};

}  // namespace guess
