// Colour for a terminal. It only ever repeats what the words already say.
#pragma once

#include <string>
#include <string_view>

#include "console/strings.hpp"

namespace guess {

// ANSI codes. Blue and yellow are left out: each is hard to read on a common background.
enum class Colour { Red = 31, Green = 32, Magenta = 35, Cyan = 36 };

struct Palette {
  bool enabled = false;

  // Each span resets itself, so the terminal is as it was whenever the game waits or is killed.
  [[nodiscard]] std::string paint(Colour colour, std::string_view text) const {
    return enabled ? concat("\x1b[", static_cast<int>(colour), "m", text, "\x1b[0m") : concat(text);
  }
};

}  // namespace guess
