// The three streams, which the caller supplies, and the way that text goes out on them.
#pragma once

#include <exception>
#include <istream>
#include <ostream>
#include <string_view>

namespace guess {

struct OutputFailed : std::exception {};

struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;

  void say(std::string_view text) const { out << text; }

  void flush() const {
    if (!out.flush()) {
      throw OutputFailed{};
    }
  }

  void warn(std::string_view text) const {
    flush();  // the two streams may share a screen
    err << text;
  }
};

}  // namespace guess
