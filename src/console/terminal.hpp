// The only questions that the game asks the operating system.
#pragma once

namespace guess {

struct Terminal {
  bool showsInput = false;   // stdin is a terminal, which echoes what is typed
  bool showsColour = false;  // stdout is a terminal, and colour is welcome there
};

[[nodiscard]] Terminal inspectTerminal();

}  // namespace guess
