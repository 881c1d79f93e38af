// The program's own standard input, output and error, made ready for a game.
#pragma once

#include "console/console.hpp"

namespace guess {

// Make one, in main, before anything is read or written.
class StandardStreams {
 public:
  StandardStreams();
  StandardStreams(const StandardStreams&) = delete;
  StandardStreams& operator=(const StandardStreams&) = delete;
  // If the input is a file, leaves it just after the last line used, for the next program.
  ~StandardStreams();

  [[nodiscard]] Console console() const { return console_; }

 private:
  Console console_;
};

}  // namespace guess
