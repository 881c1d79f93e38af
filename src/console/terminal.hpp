// The terminal: what the operating system says about it, and colour.
#pragma once

#include <string>
#include <string_view>

namespace guess {

// ANSI codes. Blue and yellow are left out: each is hard to read on a common background.
enum class Colour { Red = 31, Green = 32, Magenta = 35, Cyan = 36 };

struct Terminal {
  bool showsInput = false;   // stdin is a terminal, which echoes what is typed
  bool showsColour = false;  // stdout is a terminal, and colour is welcome there
  bool wordsOnly = false;    // stdout is a dumb terminal, which may be read aloud
  bool showsErrors = false;  // stderr is a terminal, which would break a long line anywhere

  // Colour only ever repeats what the words already say. Each painted text ends its colour, so the
  // terminal is as it was whenever the game waits or is killed.
  [[nodiscard]] std::string paint(Colour colour, std::string_view text) const;
  // For standard error. In a log, a message is easier to find on one line.
  [[nodiscard]] std::string fitMessage(std::string_view text) const;
};

#ifdef _WIN32
inline constexpr std::string_view keysToLeave = "Ctrl-Z and Enter";
#else
inline constexpr std::string_view keysToLeave = "Ctrl-D";
#endif

[[nodiscard]] bool stderrIsTerminal();

// Whatever this changes is put back when the program ends.
[[nodiscard]] Terminal setUpTerminal();

}  // namespace guess
