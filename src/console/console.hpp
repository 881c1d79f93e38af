// Where a game reads and writes: the real streams in the program, and strings in the tests.
#pragma once

#include <exception>
#include <istream>
#include <ostream>
#include <string_view>

#include "console/terminal.hpp"

namespace guess {

struct OutputFailed : std::exception {};

struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  Terminal terminal;

  void say(std::string_view text) const { out << text; }

  void flush() const {
    if (!out.flush()) {
      throw OutputFailed{};
    }
  }

  void warn(std::string_view text) const {
    flush();  // the two streams may share a screen
    err << terminal.fitMessage(text);
  }
};

}  // namespace guess
