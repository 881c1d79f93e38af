#include "grade/text/pattern.hpp"

#include <cstddef>
#include <string>
#include <string_view>

#include "console/line.hpp"
#include "console/strings.hpp"
#include "console/typed.hpp"

namespace guess::grade {
namespace {

std::string folded(std::string_view text) {
  std::string result;
  for (const char byte : text) {
    appendFolded(result, byte);
  }
  return std::string(trimmed(result));
}

}  // namespace

bool hasNumberMark(std::string_view text) {
  return text.find(numberMark) != std::string_view::npos;
}

void appendFolded(std::string& text, char byte) {
  if (isWhiteSpace(byte)) {
    if (!text.ends_with(' ')) {
      text += ' ';
    }
  } else if (!isControlByte(byte)) {
    text += lowerCase(byte);
  }
}

Pattern patternOf(std::string_view text) {
  Pattern pattern;
  while (hasNumberMark(text)) {
    const std::size_t mark = text.find(numberMark);
    pattern.push_back(folded(text.substr(0, mark)));
    text.remove_prefix(mark + numberMark.size());
  }
  pattern.push_back(folded(text));
  return pattern;
}

Pattern patternOfPrompt(std::string_view prompt) {
  return patternOf(hasNumberMark(prompt) ? std::string(prompt) : concat(prompt, numberMark));
}

}  // namespace guess::grade
