#include "console/console.hpp"

#include <istream>
#include <ostream>

#include "console/line.hpp"
#include "console/strings.hpp"

namespace guess {

void Console::say(std::string_view text) { streams_.out << text; }

void Console::remark(std::string_view text) {
  if (manner_.remarksOnStderr) {
    writeError(text);
  } else {
    say(text);
  }
}

void Console::flush() {
  if (!streams_.out.flush()) {
    throw OutputFailed{};
  }
}

// The next line that is not blank.
std::optional<std::string> Console::readAnswer(std::string_view prompt) {
  std::optional<std::string> line;
  do {
    say(prompt);
    flush();
    line = readLine();
  } while (line && line->empty());
  return line;
}

std::optional<std::string> Console::readLine() {
  std::string line;
  for (char c = 0; streams_.in.get(c) && c != '\n';) {
    line += c;
    if (isOverlong(line)) {
      finishLine(abridged(line));
      writeError(overlong(line).complaint);
      throw InvalidInput{};
    }
  }
  const std::string_view typed = trimmed(line);
  finishLine(typed);
  if (streams_.in.bad()) {
    writeError(cannotRead);
    throw InvalidInput{};
  }
  if (streams_.in.eof() && typed.empty()) {
    return std::nullopt;
  }
  return std::string(typed);
}

void Console::finishLine(std::string_view typed) {
  if (manner_.echo == Echo::ByGame) {
    say(escaped(typed) + "\n");
  } else if (manner_.echo == Echo::ByTerminal && streams_.in.eof()) {
    say("\n");  // Ctrl-D leaves the cursor where it was
  }
}

void Console::refuse(const Invalid& invalid) {
  writeError(invalid.complaint);
  if (!manner_.asksAgain) {
    throw InvalidInput{};
  }
}

void Console::writeError(std::string_view text) {
  flush();  // the two streams may share a screen
  streams_.err << text;
}

}  // namespace guess
