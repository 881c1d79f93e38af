#include "report/remark.hpp"

#include <string>
#include <vector>

#include "console/strings.hpp"
#include "text/readable.hpp"

namespace guess::grade {

std::string onOneLine(const Note& note) {
  std::vector<std::string> parts;
  for (const Remark& remark : note) {
    if (!remark.text.empty()) {
      parts.push_back(remark.text);
    }
    for (const Advice& advice : remark.advice) {
      parts.push_back(concat(advice.sentence, ": ", advice.options));
    }
  }
  return joined(parts, " / ");
}

std::string onLines(const Note& note) {
  std::string text;
  for (const Remark& remark : note) {
    text += fittedToScreen(remark.text);
    for (const Advice& advice : remark.advice) {
      text += concat(fittedToScreen(advice.sentence + ":"), "  ", advice.options, "\n");
    }
  }
  return text;
}

}  // namespace guess::grade
