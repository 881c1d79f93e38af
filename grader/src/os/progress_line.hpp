// What the grader is doing, on stderr if that is a terminal.
#pragma once

#include <cstddef>
#include <string>

namespace guess::grade {

// While several exist, the line has the text of each, oldest first. Only one thread may use them.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  // Its text is wiped.
  ~ProgressLine();

  void show(const std::string& text) const;

 private:
  std::size_t start_;  // of its text in the line
};

}  // namespace guess::grade
