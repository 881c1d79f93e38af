#include "os/progress_line.hpp"

#include <cstddef>
#include <iostream>
#include <string>

#include "console/strings.hpp"
#include "console/terminal.hpp"
#include "text/readable.hpp"

namespace guess::grade {
namespace {

std::string lineOnScreen;

}  // namespace

ProgressLine::ProgressLine() : start_(lineOnScreen.size()) {}

ProgressLine::~ProgressLine() { show(""); }

void ProgressLine::show(const std::string& text) const {
  static const bool isVisible = stderrIsTerminal();
  if (isVisible) {
    const std::size_t oldWidth = columnsOf(lineOnScreen);
    lineOnScreen = lineOnScreen.substr(0, start_) + text;
    std::cerr << concat("\r", paddedTo(oldWidth, lineOnScreen), "\r");
  }
}

}  // namespace guess::grade
