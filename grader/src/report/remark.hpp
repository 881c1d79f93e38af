// One thing that a teacher is told about a program.
#pragma once

#include <string>
#include <vector>

namespace guess::grade {

// A sentence, and the options that it ends in, as they are written in a shell.
struct Advice {
  std::string sentence;
  std::string options;
};

struct Remark {
  std::string text;
  std::string brief = {};  // a few words, if a row of the table should have it
  std::vector<Advice> advice = {};
};

// All the remarks on one program.
using Note = std::vector<Remark>;

// For a cell of a spreadsheet.
[[nodiscard]] std::string onOneLine(const Note& note);

// For a screen. The options of each piece of advice have a line to themselves, which is never
// broken, so that it can be pasted.
[[nodiscard]] std::string onLines(const Note& note);

}  // namespace guess::grade
