// The coach's picture of what is still possible.
#pragma once

#include <string>

#include "console/terminal.hpp"
#include "guess/round.hpp"

namespace guess {

// Draws the positions of one round, each with an eye on the one before.
class NumberLine {
 public:
  NumberLine(const Round& start, Terminal terminal)
      : terminal_(terminal), window_(start.range()), shown_(start.candidates()) {}

  // ASCII, and no wider than the screen at any range. The round must have a candidate.
  [[nodiscard]] std::string draw(const Round& round);

 private:
  Terminal terminal_;
  Range window_;
  Candidates shown_;
  bool explained_ = false;
};

}  // namespace guess
