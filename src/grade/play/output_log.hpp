// The first few and the last few lines of a solver's messages.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace guess::grade {

// Java and Node name an error near the start of their message, and Python at the end.
class OutputLog {
 public:
  void add(std::string_view bytes);

  // None is blank, and a line "..." stands for those that are left out.
  [[nodiscard]] std::vector<std::string> lines() const;
  // Whether the text that the log ends with also starts an earlier line, or this one.
  [[nodiscard]] bool repeats(std::string_view ending) const;

 private:
  void endLine();

  std::vector<std::string> lines_;
  std::string unfinished_;
};

}  // namespace guess::grade
