#include "text/screen.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "console/line.hpp"
#include "console/strings.hpp"
#include "console/typed.hpp"
#include "text/pattern.hpp"
#include "text/readable.hpp"

namespace guess::grade {
namespace {

constexpr char escape = '\x1b';

// Takes off the bytes up to the first that `endsIt`, and that one too unless it is a new ESC.
void dropUntil(std::string_view& bytes, bool (*endsIt)(char)) {
  while (!bytes.empty() && bytes.front() != escape) {
    const char byte = bytes.front();
    bytes.remove_prefix(1);
    if (endsIt(byte)) {
      return;
    }
  }
}

// The bytes start just after an ESC. The three forms are those of ECMA-48.
void dropEscapeSequence(std::string_view& bytes) {
  if (bytes.starts_with('[')) {  // a colour, or a move of the cursor
    bytes.remove_prefix(1);
    dropUntil(bytes, [](char byte) { return byte >= '@'; });
  } else if (bytes.substr(0, 1).find_first_of("]PX^_") == 0) {  // a link, or a window's title
    dropUntil(bytes, [](char byte) { return byte == '\a'; });
  } else {
    dropUntil(bytes, [](char byte) { return byte >= '0'; });
  }
}

}  // namespace

std::string shownText(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const char byte = bytes.front();
    bytes.remove_prefix(1);
    if (byte == escape) {
      dropEscapeSequence(bytes);
    } else if (byte == '\n' || !isControlByte(byte)) {
      text += byte;
    } else if (isWhiteSpace(byte) && !bytes.starts_with('\n')) {
      text += ' ';
    }
  }
  return text;
}

std::vector<std::string_view> filledLines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (const std::size_t last = line.find_last_not_of(' '); last != std::string_view::npos) {
      lines.push_back(line.substr(0, last + 1));
    }
  }
  return lines;
}

std::string lastLine(std::string_view text) {
  const std::vector<std::string_view> lines = filledLines(text);
  return std::string(lines.empty() ? "" : trimmed(lines.back()));
}

std::string lastQuestionIn(std::string_view text) {
  constexpr int mostLines = 4;
  std::vector<std::string_view> lines = filledLines(text);
  std::string question;
  for (int taken = 0; taken < mostLines && !lines.empty(); ++taken) {
    const bool asks = lines.back().ends_with('?') || lines.back().ends_with(':');
    const bool hasAsked = question.find('?') != std::string::npos;
    if (hasWords(question) && (hasAsked || !asks)) {
      break;
    }
    question = concat(trimmed(lines.back()), question.empty() ? "" : " ", question);
    lines.pop_back();
  }
  return question;
}

std::string_view withoutTraceback(std::string_view text) {
  // Java indents its frames below the message, so that line goes too.
  std::size_t start = text.find("\n at ");
  // These are Python's, a shell's, Node's and that of C++.
  for (const Match& match :
       matchesOfAny({"Traceback", ", line {}", ": line {}", ".js:{}", "what():"}, text)) {
    start = std::min(start, match.whole.start);
  }
  if (start == std::string_view::npos) {
    return text;
  }
  return text.substr(0, text.substr(0, start).rfind('\n') + 1);
}

std::string messageOfFailedStart(std::string_view bytes) {
  constexpr std::size_t longestMessage = 200;
  return shortened(lastLine(shownText(bytes)), longestMessage);
}

// Lines of source and the frames of a traceback are indented, and a message is not.
std::string lineWithCause(std::string_view text) {
  std::string_view cause;
  for (const std::string_view line : filledLines(text)) {
    if (line.starts_with(' ')) {
      continue;
    }
    cause = line;
    const std::string words = lowerCaseSingleSpaced(line);
    if (words.find("error") != std::string::npos || words.find("undefined ") != std::string::npos) {
      break;
    }
  }
  return std::string(cause);
}

std::string withoutMiddle(std::string_view text, std::size_t keptAtEachEnd) {
  if (text.size() <= 2 * keptAtEachEnd) {
    return std::string(text);
  }
  return concat(text.substr(0, keptAtEachEnd), text.substr(text.size() - keptAtEachEnd));
}

}  // namespace guess::grade
