// The part of a solver's messages that is worth showing, kept in a bounded amount of memory.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "guess/range.hpp"

namespace guess::grade {

// Whether a line looks like the headline of a crash, as "ReferenceError: x is not defined" does.
[[nodiscard]] bool namesError(std::string_view line);

// Python prints a crash's headline last, but Java and Node follow it with any number of stack
// frames. So this keeps the last lines, and also the last headline with what follows it.
class OutputLog {
 public:
  void add(std::string_view bytes);

  // At most `room` lines, none of them blank: the last ones, if those include the headline.
  // Otherwise the headline and its next few lines, then "...", and then the very last.
  [[nodiscard]] std::vector<std::string> excerpt(Count room) const;

 private:
  void endLine();

  std::string line_;
  std::vector<std::string> lastLines_;
  std::vector<std::string> fromHeadline_;
  Count linesFromHeadline_ = 0;  // kept or not
};

}  // namespace guess::grade
