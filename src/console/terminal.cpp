#include "console/terminal.hpp"

#include <cstdlib>

#include "console/strings.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace guess {
namespace {

#ifdef _WIN32
bool inputIsTerminal() {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) != 0;
}

bool outputIsAnsiTerminal() {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode) != 0 &&
         (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}
#else
bool inputIsTerminal() { return isatty(STDIN_FILENO) == 1; }
bool outputIsAnsiTerminal() { return isatty(STDOUT_FILENO) == 1; }
#endif

std::string_view variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

// Each span resets itself, so the terminal is as it was whenever the game waits or is killed.
std::string Terminal::paint(Colour colour, std::string_view text) const {
  return showsColour ? concat("\x1b[", static_cast<int>(colour), "m", text, "\x1b[0m")
                     : concat(text);
}

Terminal inspectTerminal() {
  const bool dumb = variable("TERM") == "dumb";
  return {.showsInput = inputIsTerminal(),
          .showsColour = outputIsAnsiTerminal() && variable("NO_COLOR").empty() && !dumb,
          .wordsOnly = outputIsAnsiTerminal() && dumb};
}

}  // namespace guess
