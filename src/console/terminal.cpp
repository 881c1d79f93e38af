#include "console/terminal.hpp"

#include <cstdlib>
#include <string>
#include <string_view>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

#include "console/strings.hpp"

namespace guess {
namespace {

std::string_view environmentVariable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

#ifdef _WIN32
DWORD originalMode = 0;

bool inputIsTerminal() {
  DWORD mode = 0;
  const bool console = GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) != 0;
  _setmode(0, console ? _O_TEXT : _O_BINARY);  // text mode miscounts the place in a CRLF file
  return console;
}

bool outputIsTerminal() {
  return GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &originalMode) != 0;
}

BOOL WINAPI restoreMode(DWORD /*event*/) {
  SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), originalMode);
  return FALSE;  // so that Ctrl-C still ends the game
}

bool enableColour() {
  std::atexit([] { restoreMode(0); });
  SetConsoleCtrlHandler(restoreMode, TRUE);
  return SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE),
                        originalMode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}
#else
bool inputIsTerminal() { return isatty(STDIN_FILENO) == 1; }
bool outputIsTerminal() { return isatty(STDOUT_FILENO) == 1; }
bool enableColour() { return !environmentVariable("TERM").empty(); }
#endif

}  // namespace

std::string Terminal::paint(Colour colour, std::string_view text) const {
  if (!showsColour) {
    return std::string(text);
  }
  return concat("\x1b[", static_cast<int>(colour), "m", text, "\x1b[0m");
}

std::string Terminal::fitMessage(std::string_view text) const {
  return showsErrors ? wrapped(text) : std::string(text);
}

bool stderrIsTerminal() {
#ifdef _WIN32
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
#else
  return isatty(STDERR_FILENO) == 1;
#endif
}

Terminal setUpTerminal() {
  const bool onScreen = outputIsTerminal();
  const bool dumb = environmentVariable("TERM") == "dumb";
  const bool colourIsWelcome = onScreen && !dumb && environmentVariable("NO_COLOR").empty();
  return {.showsInput = inputIsTerminal(),
          .showsColour = colourIsWelcome && enableColour(),
          .wordsOnly = onScreen && dumb,
          .showsErrors = stderrIsTerminal()};
}

}  // namespace guess
