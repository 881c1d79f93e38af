// A count of the games on stderr, if that is a terminal.
#pragma once

#include "guess/range.hpp"

namespace guess::grade {

// The count is wiped when this is destroyed.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  void show(Count played, Count planned) const;

 private:
  bool visible_;
};

}  // namespace guess::grade
